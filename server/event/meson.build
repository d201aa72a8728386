event_needs = [text_dep, libm]
event_dep = declare_dependency(
  link_with: static_library('event',
    'estimate.c',
    'event.c',
    'fixture.c',
    'lead.c',
    'match_index.c',
    'options.c',
    'placed_teams.c',
    'placings.c',
    'plan.c',
    'play_off.c',
    'prizes.c',
    'seeding.c',
    'standings.c',
    'title.c',
    'unplaced.c',
    'warning.c',
    'formats/double_elimination.c',
    'formats/format.c',
    'formats/free_rounds.c',
    'formats/group.c',
    'formats/knockout.c',
    'formats/look_ahead.c',
    'formats/matching.c',
    'formats/swiss_pairing.c',
    'formats/round_robin.c',
    'formats/single_elimination.c',
    'formats/swiss.c',
    dependencies: event_needs),
  dependencies: event_needs)

# Pure, and apart from the formats, since a duel needs nothing else of an event.
statistics_dep = declare_dependency(
  link_with: static_library('statistics', 'adjusted.c', 'ratings.c', 'sprt.c', dependencies: [text_dep, libm]),
  dependencies: [text_dep, libm])

scheduler_needs = [event_dep, referee_dep, statistics_dep]
scheduler_dep = declare_dependency(
  link_with: static_library('scheduler',
    'terms.c',
    'kinds/kind.c',
    'kinds/ladder.c',
    'kinds/rated.c',
    'kinds/sprt.c',
    'kinds/tournament.c',
    'running/action.c',
    'running/actions.c',
    'running/arrangements.c',
    'running/timetable.c',
    'running/scheduler.c',
    'running/corrections.c',
    'running/dry_run.c',
    'running/finishing.c',
    'running/stored_event.c',
    'running/state.c',
    dependencies: scheduler_needs),
  dependencies: scheduler_needs)
