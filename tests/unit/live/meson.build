unit_tests += {'feed': [files('test_feed.c'), [views_dep]]}
