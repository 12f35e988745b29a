support_library = static_library('support', 'crowd.c', 'sitting.c', 'sixteen.c', 'tenfold.c', dependencies: [computer, referee, scenarios])
support = declare_dependency(link_with: support_library, dependencies: [computer, referee, scenarios, cmocka])
power_cut_library = static_library('power_cut', 'power_cut.c', dependencies: store)
