protocol_library = static_library('protocol', 'lookup.c', 'patch.c', 'view.c', 'view_patch.c', 'wire.c', dependencies: common)
protocol = declare_dependency(link_with: protocol_library, dependencies: common)
