unit_tests += {'statistics': [files('test_statistics.c'), [statistics_dep, json_dep]]}
