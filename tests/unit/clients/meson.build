clients_tests = {
  'link': [client],
  'order': [orders],
  'simulate': [simulate, scenarios],
}

foreach name, libraries : clients_tests
  program = executable('test_' + name, 'test_@0@.c'.format(name), dependencies: [libraries, cmocka])
  test(name, program, suite: 'clients', timeout: 600)
endforeach
