sockets_dependencies = [computer, net, rooms]
sockets_library = static_library(
  'sockets',
  'command.c',
  'hello.c',
  'query.c',
  'seen.c',
  'session.c',
  'sockets.c',
  dependencies: sockets_dependencies,
)
sockets = declare_dependency(link_with: sockets_library, dependencies: sockets_dependencies)
