cli_sources = files(
  'admin.c',
  'audit.c',
  'backup.c',
  'check.c',
  'config.c',
  'data_folder.c',
  'games.c',
  'heap_trim.c',
  'main.c',
  'one_game.c',
  'roster.c',
  'scenario_file.c',
  'serve.c',
  'settings.c',
  'simulate.c',
)
cli_dependencies = [campaigns, console, http, jobs, libinih, simulate, sockets, web, mimalloc]
