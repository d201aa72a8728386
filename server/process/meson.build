process_dep = declare_dependency(
  link_with: static_library('process', 'child.c', dependencies: text_dep),
  dependencies: text_dep)
