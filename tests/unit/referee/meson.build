foreach name : ['courtesy', 'dice', 'digest', 'game', 'loader', 'scenario', 'umpire']
  program = executable('test_' + name, 'test_@0@.c'.format(name), dependencies: support)
  test(name, program, suite: 'referee', timeout: 300)
endforeach

test('roster', executable('test_roster', 'test_roster.c', dependencies: [support, roster]), suite: 'referee')
