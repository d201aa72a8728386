options_dep = declare_dependency(
  link_with: static_library('options', 'options.c', dependencies: os_dep),
  dependencies: os_dep)
