runtime_needs = [bots_dep, store_dep]
runtime_dep = declare_dependency(
  link_with: static_library('runtime',
    'house_teams.c',
    'report.c',
    'runtime.c',
    'team_challenges.c',
    dependencies: runtime_needs),
  dependencies: runtime_needs)
