rules_sources = files('dice.c', 'event_sink.c', 'ruleset.c', 'rulesets.c', 'seating.c', 'seeded_dice.c', 'teams.c', 'troop_types.c')
subdir('campaign')
subdir('landscape')
subdir('open')
subdir('skirmish')
subdir('tupara')

# Each ruleset's rules table, and then its stock scenarios in the order that the front page lists them.
stock = '../scenarios'
foreach table, inputs : {
  'SKIRMISH_FILES': [stock / 'rules/skirmish.json', stock / 'tapapa.json'],
  'TUPARA_FILES': [stock / 'rules/tupara.json', stock / 'puketutu.json', stock / 'puketakauere.json', stock / 'te-ngutu.json'],
  'OPEN_FILES': [stock / 'rules/open.json', stock / 'mill.json', stock / 'three-crossings.json'],
  'CAMPAIGN_FILES': [stock / 'rules/campaign.json', stock / 'taranaki.json'],
}
  rules_sources += custom_target(input: inputs, output: table.to_lower() + '.c', command: [embed, table, '@OUTPUT@', '@INPUT@'])
endforeach

rules_library = static_library('rules', rules_sources, tabletop_sources, dependencies: protocol)
rules = declare_dependency(link_with: rules_library, dependencies: protocol)
