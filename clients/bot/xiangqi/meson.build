bot_sources += files(
  'auto.c',
  'book_command.c',
  'game.c',
  'greeting.c',
  'puzzles_command.c',
  'search.c',
  'tables_command.c',
  'ucci.c',
  'uci.c',
  'uci_command.c',
  'uci_orders.c',
)
