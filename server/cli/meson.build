cli_sources = files(
  'main.c',
  'position.c',
  'record_check.c',
  'record_input.c',
  'record_show.c',
  'rules_judge.c',
  'rules_perft.c',
)
cli_deps = [
  name_dep,
  options_dep,
  records_dep,
]
