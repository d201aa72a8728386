unit_tests += {
  'client': [files('test_client.c', 'stand_in.c'), [client_dep, bot_dep]],
  'dialects': [files('test_dialects.c'), [bot_dep]],
  'simple-engines': [files('test_simple_engines.c'), [engines_dep]],
}
