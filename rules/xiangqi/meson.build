rules_sources += files(
  'board.c',
  'fen.c',
  'movement.c',
  'notation.c',
  'pgn_read.c',
  'pgn_tokens.c',
  'pgn_write.c',
  'repetition.c',
  'scan.c',
  'xiangqi.c',
)
install_headers('board.h', 'fen.h', 'notation.h', 'pgn.h', 'repetition.h', 'xiangqi.h',
  subdir: 'arbiter/rules/xiangqi')
