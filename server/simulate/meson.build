simulate_library = static_library(
  'simulate',
  'battle.c',
  'match.c',
  'report.c',
  'simulate.c',
  'tally.c',
  'trial.c',
  dependencies: [computer, referee, threads],
)
simulate = declare_dependency(link_with: simulate_library, dependencies: [computer, referee, threads])
