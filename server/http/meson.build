http_dependencies = [audit, net, rooms, roster, simulate]
http_library = static_library(
  'http',
  'call.c',
  'cancel.c',
  'claim.c',
  'create.c',
  'editor.c',
  'keys.c',
  'metrics.c',
  'pages.c',
  'record.c',
  'record_file.c',
  'record_pictures.c',
  'rematch.c',
  'router.c',
  'public.c',
  'sheets.c',
  'summary.c',
  'webhook.c',
  'work_queue.c',
  dependencies: http_dependencies,
)
http = declare_dependency(link_with: http_library, dependencies: http_dependencies)
