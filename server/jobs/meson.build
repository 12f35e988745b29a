jobs_dependencies = [computer, net, rooms]
jobs_library = static_library(
  'jobs',
  'alert_message.c',
  'alerts.c',
  'clocks.c',
  'computer.c',
  'expiry.c',
  'jobs.c',
  'scheduler.c',
  dependencies: jobs_dependencies,
)
jobs = declare_dependency(link_with: jobs_library, dependencies: jobs_dependencies)
