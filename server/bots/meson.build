bots_needs = [referee_dep, json_dep]
bots_dep = declare_dependency(
  link_with: static_library('bots',
    'budget.c',
    'login.c',
    'outbox.c',
    'proxy.c',
    'session.c',
    'sessions.c',
    'waiting.c',
    'wire_plain.c',
    'wire_read.c',
    'wire_write.c',
    dependencies: bots_needs),
  dependencies: bots_needs)
