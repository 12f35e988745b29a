# kohu-server's command line shares these.
console_sources = files('console.c', 'flags.c', 'letters.c', 'problems.c', 'program.c')
console_library = static_library('console', console_sources, dependencies: protocol)
console = declare_dependency(link_with: console_library, dependencies: protocol)

subdir('orders')
subdir('play')

terminal_sources = files('bot_command.c', 'games_command.c', 'main.c', 'new_command.c', 'play_command.c')
terminal_dependencies = [console, client, play]
