views_needs = [store_dep, statistics_dep, records_dep]
views_dep = declare_dependency(
  link_with: static_library('views',
    'casual.c',
    'event.c',
    'event_csv.c',
    'flat.c',
    'game.c',
    'match.c',
    'record.c',
    'replay.c',
    'series.c',
    'strength.c',
    'live/feed.c',
    'live/page.c',
    'live/reading.c',
    'live/transient.c',
    dependencies: views_needs),
  dependencies: views_needs)
