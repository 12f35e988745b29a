computer_sources = files(
  'advice.c',
  'chance.c',
  'computer.c',
  'guess.c',
  'level.c',
  'manner.c',
  'playout.c',
  'policy.c',
  'search.c',
)
subdir('campaign')
subdir('skirmish')
subdir('tupara')

computer_library = static_library('computer', computer_sources, dependencies: rules)
computer = declare_dependency(link_with: computer_library, dependencies: rules)
