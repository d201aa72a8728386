unit_dep = declare_dependency(
  link_with: static_library('unit', 'unit.c', dependencies: [cmocka, text_dep]),
  dependencies: [cmocka, text_dep])

# Each folder adds to this: 'name': [files(...), [dependencies]].
unit_tests = {}
subdir('client')
subdir('einstein')
subdir('text')
subdir('event')
subdir('roster')
subdir('statistics')
subdir('xiangqi')

# tests/tally.py reads their TAP. Meson must not: cmocka 1.1.5 writes a skip as "not ok".
foreach name, parts : unit_tests
  test(name, executable('test-' + name, parts[0], dependencies: [unit_dep, parts[1]]),
    suite: name.endswith('threads') ? ['unit', 'threads'] : ['unit'],
    env: test_env + {'CMOCKA_MESSAGE_OUTPUT': 'TAP'}, timeout: 300)
endforeach
