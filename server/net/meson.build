net_dependencies = [common, libcrypto, libcurl, libssl, libuv, libwebsockets, maths, zlib]
net_library = static_library(
  'net',
  'address.c',
  'admin_socket.c',
  'connection.c',
  'gzip.c',
  'headers.c',
  'http.c',
  'listener.c',
  'net.c',
  'proxy.c',
  'quota.c',
  'rate_limit.c',
  'reply.c',
  'site.c',
  'tls.c',
  'url.c',
  'usage.c',
  'webhook_client.c',
  'websocket.c',
  dependencies: net_dependencies,
)
net = declare_dependency(link_with: net_library, dependencies: net_dependencies)
