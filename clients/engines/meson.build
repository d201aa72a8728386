engine_sources = files(
  'chance.c',
  'engine.c',
  'greedy.c',
  'random.c',
  'review.c',
  'solve.c',
  'einstein/endgame.c',
  'einstein/greedy.c',
  'einstein/medium.c',
  'einstein/position.c',
  'einstein/race.c',
  'einstein/search.c',
  'einstein/strong.c',
  'einstein/transposition.c',
  'einstein/turn.c',
  'xiangqi/evaluate.c',
  'xiangqi/greedy.c',
  'xiangqi/line.c',
  'xiangqi/mate.c',
  'xiangqi/ordering.c',
  'xiangqi/players.c',
  'xiangqi/puzzles.c',
  'xiangqi/search.c',
)

engine_needs = [rules_dep, text_dep, libm, threads]
engines_dep = declare_dependency(
  link_with: static_library('engines', engine_sources, dependencies: engine_needs),
  dependencies: engine_needs)
