scenarios_library = static_library(
  'scenarios',
  'corners.c',
  'image.c',
  'loader.c',
  'pace.c',
  'parse.c',
  'players.c',
  'proofread.c',
  'report.c',
  'resolve.c',
  'sight.c',
  'source.c',
  'stock.c',
  'terrain.c',
  'underlay.c',
  dependencies: [rules, libcrypto],
)
scenarios = declare_dependency(link_with: scenarios_library, dependencies: [rules, libcrypto])
