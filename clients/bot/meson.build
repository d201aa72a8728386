# All of arbiter-bot but its main, so that tests can link it.
bot_sources = files(
  'analyse.c',
  'analysis.c',
  'analysis_text.c',
  'book_flag.c',
  'bridge.c',
  'check.c',
  'commands.c',
  'dialect.c',
  'game_end.c',
  'games.c',
  'hard_cases.c',
  'json.c',
  'last_answer.c',
  'log.c',
  'play.c',
  'program.c',
  'protocol_lines.c',
  'mock_server.c',
  'mock_server_send.c',
  'record_file.c',
  'relay.c',
  'session.c',
  'solve.c',
  'talk.c',
)

subdir('hand_in')
subdir('host')
subdir('turns')

# A game's folder, if it has one, adds its sources.
bot_games = ''
foreach game : games
  if fs.is_dir(game)
    subdir(game)
    bot_games += ' GAME(@0@)'.format(game)
  endif
endforeach

bot_needs = [client_dep, dice_dep, engines_dep, hand_in_dep, json_dep, libm, name_dep, text_file_dep]
bot_dep = declare_dependency(
  link_with: static_library('bot', bot_sources, c_args: '-DGAMES=' + bot_games, dependencies: bot_needs),
  dependencies: bot_needs)
