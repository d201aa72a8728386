casual_dep = declare_dependency(
  link_with: static_library('casual', 'deeds.c', 'desks.c', 'parlour.c', 'tables.c', dependencies: referee_dep),
  dependencies: referee_dep)
