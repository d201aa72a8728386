engine_sources = files(
  'book.c',
  'chance.c',
  'engine.c',
  'greedy.c',
  'random.c',
  'review.c',
  'solve.c',
  'einstein/endgame.c',
  'einstein/greedy.c',
  'einstein/medium.c',
  'einstein/network.c',
  'einstein/position.c',
  'einstein/race.c',
  'einstein/search.c',
  'einstein/strong.c',
  'einstein/transposition.c',
  'einstein/turn.c',
  'xiangqi/ending.c',
  'xiangqi/evaluate.c',
  'xiangqi/greedy.c',
  'xiangqi/line.c',
  'xiangqi/mate.c',
  'xiangqi/ordering.c',
  'xiangqi/players.c',
  'xiangqi/puzzles.c',
  'xiangqi/retrograde.c',
  'xiangqi/search.c',
  'xiangqi/tablebase.c',
)

engine_sources += custom_target('xiangqi_book', input: 'xiangqi/book.tsv', output: 'xiangqi_book.c',
  command: [embed, '@OUTPUT@', 'xiangqi_book', meson.current_source_dir(), '@INPUT@'])

engine_needs = [rules_dep, os_dep, libm]
engines_dep = declare_dependency(
  link_with: static_library('engines', engine_sources, dependencies: engine_needs),
  dependencies: engine_needs)

executable('einstein-train', 'einstein/train.c', dependencies: [engines_dep, options_dep])
