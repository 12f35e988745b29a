orders_dependencies = [console, protocol, maths]
orders_library = static_library(
  'orders',
  'inputs.c',
  'names.c',
  'order.c',
  'places.c',
  'wording.c',
  'words.c',
  dependencies: orders_dependencies,
)
orders = declare_dependency(link_with: orders_library, dependencies: orders_dependencies)
