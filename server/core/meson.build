core_needs = [bots_dep, store_dep, token_dep]
core_dep = declare_dependency(
  link_with: static_library('core', 'core.c', 'house.c', 'report.c', dependencies: core_needs),
  dependencies: core_needs)
