unit_tests += {'analysis-queue': [files('test_queue.c'), [analyst_dep]]}
