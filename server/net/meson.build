net_dependencies = [common, libcrypto, libcurl, libssl, libuv, libwebsockets, maths, zlib]
net_library = static_library(
  'net',
  'address.c',
  'connection.c',
  'courier.c',
  'gzip.c',
  'hatch.c',
  'headers.c',
  'http.c',
  'listener.c',
  'net.c',
  'pace.c',
  'proxy.c',
  'quota.c',
  'reply.c',
  'site.c',
  'tls.c',
  'url.c',
  'visitors.c',
  'websocket.c',
  dependencies: net_dependencies,
)
net = declare_dependency(link_with: net_library, dependencies: net_dependencies)
