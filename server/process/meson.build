process_dep = declare_dependency(
  link_with: static_library('process', 'child.c', 'priority.c', dependencies: [text_dep, libuv]),
  dependencies: [text_dep, libuv])
