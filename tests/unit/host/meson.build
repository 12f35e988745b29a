foreach name : [
  'db_worker',
  'due',
  'folder',
  'packs',
  'steps',
  'store',
]
  program = executable('test_' + name, 'test_@0@.c'.format(name), 'sample.c', dependencies: [store, cmocka])
  test(name, program, suite: 'host', timeout: 120)
endforeach

release_database = meson.project_source_root() / 'tests/e2e/fixtures/format-8/kohu.sqlite.gz'
test_damage = executable(
  'test_damage',
  'test_damage.c',
  'sample.c',
  c_args: '-DRELEASE_DATABASE="@0@"'.format(release_database),
  dependencies: [store, cmocka, zlib],
)
test('damage', test_damage, suite: 'host', timeout: 600)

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
