client_dependencies = [protocol, libcrypto, libcurl, libssl, libwebsockets]
client_library = static_library(
  'client',
  'api.c',
  'battles.c',
  'link.c',
  'problem.c',
  'received.c',
  'request.c',
  'retry.c',
  'secret.c',
  'session.c',
  'socket.c',
  dependencies: client_dependencies,
)
client = declare_dependency(link_with: client_library, dependencies: client_dependencies)
