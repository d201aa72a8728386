test_server_needs = [requests_dep, runtime_dep, unit_dep]
test_server_dep = declare_dependency(
  link_with: static_library('test_server', 'disk.c', 'test_server.c', '../../server/serve/timekeeper.c',
    dependencies: test_server_needs),
  dependencies: test_server_needs)

simulator_dep = declare_dependency(
  link_with: static_library('simulator',
    'audit.c', 'bots.c', 'commit_model.c', 'connections.c', 'events.c', 'organiser.c', 'output_checks.c',
    'schedule.c', 'time_checks.c', 'time_model.c', 'turns.c', dependencies: [test_server_dep, verify_dep]),
  dependencies: [test_server_dep, verify_dep])
executable('simulate', 'main.c', dependencies: simulator_dep)

sim_env = {'CMOCKA_MESSAGE_OUTPUT': 'TAP'}
test('simulator', executable('test-simulator', 'test_simulator.c', dependencies: simulator_dep),
  suite: 'unit', env: sim_env, timeout: 300)

stories_fixture = static_library('stories', 'stories/fixture.c', 'stories/tournament.c',
  dependencies: test_server_dep)
foreach name : ['archive', 'budgets', 'clocks', 'crashes', 'ladder', 'matches', 'order', 'people', 'squads',
    'storage']
  test('referee-' + name,
    executable('test-referee-' + name, 'stories' / name + '.c', link_with: stories_fixture,
      dependencies: [test_server_dep, verify_dep, views_dep]),
    suite: 'unit', env: sim_env, timeout: 300)
endforeach
executable('bench-order', '../bench/order.c', link_with: stories_fixture, dependencies: test_server_dep)
