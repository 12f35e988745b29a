toy_files = custom_target(
  input: ['pickets.json', 'heath.json'],
  output: 'files.c',
  command: [embed, 'PICKETS_FILES', '@OUTPUT@', '@INPUT@'],
)
toy = static_library('toy', 'known.c', 'secret.c', toy_files, dependencies: rules)

executable(
  'kohu-server-toy',
  'rulesets.c',
  objects: kohu_server.extract_all_objects(recursive: false),
  link_with: toy,
  dependencies: cli_dependencies,
)

test('toy', executable('test_toy', 'test_toy.c', 'rulesets.c', link_with: toy, dependencies: support), suite: 'toy')
