# Tests find the reference data here, and say "skipped" where it is absent.
test_env = {'ARBITER_REFERENCE_DATA': meson.project_source_root() / '..' / 'shared' / 'data'}

subdir('unit')
subdir('e2e')
subdir('fuzz')
