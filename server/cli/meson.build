cli_sources = files(
  'client.c',
  'main.c',
  'match.c',
  'match_report.c',
  'position.c',
  'record_check.c',
  'record_input.c',
  'record_show.c',
  'rules_judge.c',
  'rules_perft.c',
  'serve.c',
  'settings_flags.c',
  'team_add.c',
  'team_list.c',
)
cli_deps = [
  curl,
  name_dep,
  options_dep,
  records_dep,
  serve_dep,
]
