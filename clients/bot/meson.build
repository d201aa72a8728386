# All of arbiter-bot but its main, so that tests can link it.
bot_sources = files(
  'analyse.c',
  'bridge.c',
  'check.c',
  'commands.c',
  'dialect.c',
  'game_end.c',
  'hard_cases.c',
  'json.c',
  'kept_child.c',
  'play.c',
  'program.c',
  'rehearsal.c',
  'rehearsal_send.c',
  'session.c',
  'signals.c',
  'solve.c',
  'einstein/hard_positions.c',
  'einstein/icga.c',
  'einstein/nju.c',
  'einstein/ntu.c',
  'einstein/squares.c',
  'xiangqi/book_command.c',
  'xiangqi/greeting.c',
  'xiangqi/hard_positions.c',
  'xiangqi/puzzles_command.c',
  'xiangqi/search.c',
  'xiangqi/tables_command.c',
  'xiangqi/ucci.c',
  'xiangqi/uci.c',
  'xiangqi/uci_command.c',
  'xiangqi/uci_orders.c',
)

bot_needs = [client_dep, dice_dep, engines_dep, json_dep, libm, options_dep]
bot_dep = declare_dependency(
  link_with: static_library('bot', bot_sources, dependencies: bot_needs),
  dependencies: bot_needs)
