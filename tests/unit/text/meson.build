unit_tests += {
  'json': [files('test_json.c'), [json_dep]],
  'options': [files('test_options.c'), [options_dep]],
  'utf8-units': [files('test_utf8_units.c'), []],
}
