tabletop_library = static_library('tabletop', 'tabletop.c', dependencies: support)

foreach name : [
  'altered_ground',
  'brawl',
  'chores',
  'computer',
  'deck',
  'desk',
  'expert',
  'fog',
  'goals',
  'moving',
  'setup',
  'shooting',
  'standing',
  'teams',
  'terms',
  'walls',
  'wounds',
]
  program = executable('test_' + name, 'test_@0@.c'.format(name), link_with: tabletop_library, dependencies: [support, simulate])
  test(name, program, suite: 'skirmish', timeout: 300)
endforeach

# A measurement for docs/computer.md rather than a test.
executable('blind-fire', 'blind_fire.c', dependencies: [simulate, scenarios])
