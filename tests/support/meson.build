support_library = static_library('support', 'sitting.c', 'sixteen.c', 'tenfold.c', dependencies: [referee, scenarios, bot])
support = declare_dependency(link_with: support_library, dependencies: [referee, scenarios, bot, cmocka])
