# All of arbiter-bot but its main, so that tests can link it.
bot_sources = files(
  'play.c',
  'session.c',
  'signals.c',
)

bot_needs = [client_dep, engines_dep, json_dep, options_dep]
bot_dep = declare_dependency(
  link_with: static_library('bot', bot_sources, dependencies: bot_needs),
  dependencies: bot_needs)
