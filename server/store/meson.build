store_dependencies = [common, libcrypto, libuv, sqlite, threads]
store_library = static_library(
  'store',
  'backup.c',
  'battles.c',
  'census.c',
  'clerk.c',
  'countdowns.c',
  'folder.c',
  'format.c',
  'frames.c',
  'games.c',
  'history.c',
  'receipts.c',
  'sql.c',
  'stages.c',
  'steps.c',
  'underlays.c',
  'webhooks.c',
  dependencies: store_dependencies,
)
store = declare_dependency(link_with: store_library, dependencies: store_dependencies)
