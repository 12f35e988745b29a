computer_sources += files(
  'marching.c',
  'measures.c',
  'objectives.c',
  'odds.c',
  'picture.c',
  'reasons.c',
  'routes.c',
  'setup.c',
  'shooting.c',
  'skirmish.c',
  'worth.c',
)
