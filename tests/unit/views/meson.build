unit_tests += {'spreadsheet-threads': [files('test_spreadsheet.c'), [views_dep, roster_dep]]}
