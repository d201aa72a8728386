bot_sources += files(
  'game.c',
  'icga.c',
  'nju.c',
  'ntu.c',
  'squares.c',
)
