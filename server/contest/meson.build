contest_needs = [event_dep, referee_dep, statistics_dep]
contest_dep = declare_dependency(
  link_with: static_library('contest', 'acts.c', 'contest.c', 'corrections.c', 'forecast.c', 'ledger.c',
    'series.c', dependencies: contest_needs),
  dependencies: contest_needs)
