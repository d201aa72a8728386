unit_tests += {
  'dice': [files('test_dice.c'), [dice_dep, json_dep]],
  'einstein': [files('test_rules.c'), [rules_dep]],
  'wtn': [files('test_wtn.c'), [rules_dep, encoding_dep]],
  'einstein-engines': [files('test_engines.c', 'sample.c'), [engines_dep]],
  'einstein-engine-threads': [files('test_engine_threads.c', 'sample.c'), [engines_dep]],
}
