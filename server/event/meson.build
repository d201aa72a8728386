event_lib = static_library('event',
  'double_elimination.c', 'estimate.c', 'event.c', 'group.c', 'knockout.c', 'leftovers.c', 'match_index.c',
  'matching.c', 'pairing.c', 'plan.c', 'presets.c', 'play_off.c', 'round_robin.c', 'seeding.c',
  'single_elimination.c', 'swiss.c', 'table.c',
  dependencies: [text_dep, libm])
event_dep = declare_dependency(link_with: event_lib, dependencies: [text_dep, libm])

# Pure, and apart from the formats, since a duel needs nothing else of an event.
statistics_dep = declare_dependency(
  link_with: static_library('statistics', 'ratings.c', 'sprt.c', dependencies: [text_dep, libm]),
  dependencies: [text_dep, libm])
