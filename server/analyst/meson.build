analyst_needs = [libm, process_dep, views_dep]
analyst_dep = declare_dependency(
  link_with: static_library('analyst', 'analyst.c', 'queue.c', 'reports.c', dependencies: analyst_needs),
  dependencies: analyst_needs)
