executable('bench-swiss', 'swiss.c', dependencies: event_dep)
