computer_sources = files('by_view.c', 'computer.c')
subdir('campaign')
subdir('skirmish')
subdir('tupara')

computer_library = static_library('computer', computer_sources, dependencies: [referee, bot])
computer = declare_dependency(link_with: computer_library, dependencies: [referee, bot])
