tabletop_library = static_library('tabletop', 'tabletop.c', dependencies: support)

foreach name : ['brawl', 'deck', 'desk', 'fog', 'goals', 'moving', 'setup', 'shooting', 'wounds']
  program = executable('test_' + name, 'test_@0@.c'.format(name), link_with: tabletop_library, dependencies: support)
  test(name, program, suite: 'skirmish', timeout: 300)
endforeach
