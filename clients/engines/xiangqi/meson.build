engine_sources += files(
  'ending.c',
  'engines.c',
  'evaluate.c',
  'greedy.c',
  'line.c',
  'mate.c',
  'ordering.c',
  'players.c',
  'puzzles.c',
  'retrograde.c',
  'search.c',
  'tablebase.c',
)
engine_sources += custom_target('xiangqi_book', input: 'book.tsv', output: 'xiangqi_book.c',
  command: [embed, '@OUTPUT@', 'xiangqi_book', meson.current_source_dir(), '@INPUT@'])
