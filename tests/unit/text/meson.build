unit_tests += {
  'encoding': [files('test_encoding.c'), [encoding_dep]],
  'json': [files('test_json.c'), [json_dep]],
  'json-copy': [files('test_json_copy.c'), [json_dep]],
  'names': [files('test_names.c'), [name_dep]],
  'options': [files('test_options.c'), [options_dep]],
  'sentences': [files('test_sentences.c'), [json_dep]],
  'utf8-units': [files('test_utf8_units.c'), []],
}
