event_needs = [text_dep, libm]
event_dep = declare_dependency(
  link_with: static_library('event',
    'estimate.c',
    'event.c',
    'leftovers.c',
    'match_index.c',
    'plan.c',
    'play_off.c',
    'presets.c',
    'seeding.c',
    'standings.c',
    'formats/double_elimination.c',
    'formats/group.c',
    'formats/knockout.c',
    'formats/matching.c',
    'formats/pairing.c',
    'formats/round_robin.c',
    'formats/single_elimination.c',
    'formats/swiss.c',
    dependencies: event_needs),
  dependencies: event_needs)

# Pure, and apart from the formats, since a duel needs nothing else of an event.
statistics_dep = declare_dependency(
  link_with: static_library('statistics', 'ratings.c', 'sprt.c', dependencies: [text_dep, libm]),
  dependencies: [text_dep, libm])

contest_needs = [event_dep, referee_dep, statistics_dep]
contest_dep = declare_dependency(
  link_with: static_library('contest',
    'running/acts.c',
    'running/contest.c',
    'running/corrections.c',
    'running/forecast.c',
    'running/ledger.c',
    'running/series.c',
    dependencies: contest_needs),
  dependencies: contest_needs)
