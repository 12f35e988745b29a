rules_sources = files('dice.c', 'event_sink.c', 'ruleset.c', 'seating.c', 'seeded_dice.c')
subdir('campaign')
subdir('landscape')
subdir('skirmish')
subdir('tupara')

rules_library = static_library('rules', rules_sources, tabletop_sources, dependencies: protocol)
rules = declare_dependency(link_with: rules_library, dependencies: protocol)
