# Only clang can link it.
executable(
  'kohu-fuzz',
  'cookie.c',
  'fuzz.c',
  'mutate.c',
  'orders.c',
  'record.c',
  'roster.c',
  'scenario.c',
  'state.c',
  'tour.c',
  '../../server/net/cookie.c',
  '../../server/rooms/decode.c',
  link_with: properties_library,
  dependencies: [audit, roster, support],
  link_args: '-fsanitize=fuzzer',
  build_by_default: false,
)
