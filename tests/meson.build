# Tests find the reference data here, and say "skipped" where it is absent.
reference_data = run_command('printenv', 'ARBITER_REFERENCE_DATA', check: false).stdout().strip()
test_env = {
  'ARBITER_PUZZLES': meson.project_source_root() / 'clients/web/games/xiangqi/puzzles.tsv',
  # So that no test reads or fills the user's own cache.
  'ARBITER_TABLES': meson.current_build_dir() / 'tables',
  'ARBITER_REFERENCE_DATA': meson.project_source_root() / (reference_data == '' ? '../shared/data' : reference_data),
}

subdir('unit')
subdir('sim')
subdir('e2e')
subdir('releases')
subdir('web')
subdir('fuzz')
subdir('bench')
