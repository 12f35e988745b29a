support_library = static_library('support', 'sitting.c', 'sixteen.c', 'tenfold.c', dependencies: [computer, scenarios])
support = declare_dependency(link_with: support_library, dependencies: [computer, scenarios, cmocka])
