geos = dependency('geos')

common_tests = {
  'archive': [],
  'argument': [],
  'encoding': [],
  'field': [],
  'fragments': [],
  'geometry': files('cases.c'),
  'geos': files('cases.c'),
  'view': [],
  'pack': [],
  'patch': [],
  'rng': [],
  'json_memory': [],
  'json_writer': [],
  'text': [],
}

foreach name, extra : common_tests
  program = executable('test_' + name, 'test_@0@.c'.format(name), extra, dependencies: [protocol, cmocka, geos, threads])
  test(name, program, suite: 'common', timeout: 120)
endforeach
