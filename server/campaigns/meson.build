campaigns_dependencies = [rooms]
campaigns_library = static_library(
  'campaigns',
  'battle.c',
  'sync.c',
  'update.c',
  dependencies: campaigns_dependencies,
)
campaigns = declare_dependency(link_with: campaigns_library, dependencies: campaigns_dependencies)
