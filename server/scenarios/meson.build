# In the order that the front page lists them.
stock_scenarios = files(
  'tapapa.json',
  'puketutu.json',
  'puketakauere.json',
  'te-ngutu.json',
  'taranaki.json',
)

rules_tables = files(
  'rules/campaign.json',
  'rules/skirmish.json',
  'rules/tupara.json',
)

embedded_scenarios = []
foreach table, inputs : {'STOCK_SCENARIOS': stock_scenarios, 'RULES_TABLES': rules_tables}
  embedded_scenarios += custom_target(
    input: inputs,
    output: table.to_lower() + '.c',
    command: [embed, table, '@OUTPUT@', '@INPUT@'],
  )
endforeach

scenarios_library = static_library(
  'scenarios',
  'corners.c',
  'image.c',
  'loader.c',
  'pace.c',
  'parse.c',
  'proofread.c',
  'report.c',
  'resolve.c',
  'sight.c',
  'source.c',
  'stock.c',
  'terrain.c',
  'underlay.c',
  embedded_scenarios,
  dependencies: [rules, libcrypto],
)
scenarios = declare_dependency(link_with: scenarios_library, dependencies: [rules, libcrypto])
