release_database = meson.project_source_root() / 'tests/e2e/fixtures/format-8/kohu.sqlite.gz'
sample_library = static_library(
  'sample',
  'sample.c',
  c_args: '-DRELEASE_DATABASE="@0@"'.format(release_database),
  dependencies: [store, cmocka, zlib],
)

foreach name : [
  'damage',
  'db_worker',
  'due',
  'folder',
  'members',
  'packs',
  'power_cut',
  'steps',
  'store',
]
  program = executable('test_' + name, 'test_@0@.c'.format(name), link_with: [sample_library, power_cut_library], dependencies: [store, cmocka])
  is_long = name in ['damage', 'power_cut']
  test(name, program, suite: 'host', timeout: 600, priority: is_long.to_int(), env: is_long ? brisk_sanitizer : {})
endforeach

test_club_room = executable(
  'test_club_room',
  ['test_club_room.c', meson.project_source_root() / 'server/cli/qr_code.c'],
  dependencies: [net, libqrencode, cmocka],
)
test('club_room', test_club_room, suite: 'host')

foreach name : ['mail_address', 'url', 'web_push']
  program = executable('test_' + name, 'test_@0@.c'.format(name), dependencies: [net, cmocka])
  test(name, program, suite: 'host')
endforeach
