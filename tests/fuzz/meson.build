# Only clang can link it.
executable(
  'kohu-fuzz',
  'fuzz.c',
  'mutate.c',
  'orders.c',
  'record.c',
  'roster.c',
  'scenario.c',
  'state.c',
  'tour.c',
  '../../server/rooms/decode.c',
  link_with: properties_library,
  dependencies: [audit, roster, support],
  link_args: '-fsanitize=fuzzer',
  build_by_default: false,
)
