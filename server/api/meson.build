api_needs = [core_dep, net_dep, views_dep, microhttpd, threads]
api_dep = declare_dependency(
  link_with: static_library('api',
    'errands.c',
    'events.c',
    'games.c',
    'health.c',
    'http.c',
    'lists.c',
    'matches.c',
    'openings.c',
    'request.c',
    'routes.c',
    'rulings.c',
    'status.c',
    'teams.c',
    dependencies: api_needs),
  dependencies: api_needs)
