unit_tests += {'feed': [files('test_feed.c'), [live_dep]]}
