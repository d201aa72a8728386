referee_needs = [rules_dep, dice_dep, name_dep]
referee_dep = declare_dependency(
  link_with: static_library('referee',
    'actions.c', 'clock.c', 'ending.c', 'facts.c', 'game.c', 'invariants.c', 'match.c', 'moves.c', 'people.c', 'players.c',
    'practice.c', 'recovery.c', 'referee.c', 'roll.c', 'rulings.c', 'score.c', 'seating.c', 'settings.c', 'teams.c', 'telling.c',
    dependencies: referee_needs),
  dependencies: referee_needs)
