views_dep = declare_dependency(
  link_with: static_library('views', 'event.c', 'event_csv.c', 'flat.c', 'game.c', 'match.c', 'record.c',
    'strength.c', dependencies: [store_dep, statistics_dep]),
  dependencies: [store_dep, statistics_dep])
