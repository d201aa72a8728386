casual_dep = declare_dependency(
  link_with: static_library('casual', 'deeds.c', 'desks.c', 'parlour.c', 'quotas.c', 'tables.c',
    dependencies: contest_dep),
  dependencies: contest_dep)
