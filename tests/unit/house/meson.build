unit_tests += {'analysis-queue': [files('test_queue.c'), [house_dep]]}
