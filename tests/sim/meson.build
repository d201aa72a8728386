rig_needs = [requests_dep, runtime_dep, unit_dep]
rig_dep = declare_dependency(
  link_with: static_library('rig', 'disk.c', 'rig.c', '../../server/serve/timekeeper.c', dependencies: rig_needs),
  dependencies: rig_needs)

simulator_dep = declare_dependency(
  link_with: static_library('simulator',
    'audit.c', 'bots.c', 'chronicle.c', 'connections.c', 'events.c', 'organiser.c', 'schedule.c', 'stopwatch.c',
    'stopwatch_changes.c', 'witness.c', dependencies: [rig_dep, verify_dep]),
  dependencies: [rig_dep, verify_dep])
executable('simulate', 'main.c', dependencies: simulator_dep)

sim_env = {'CMOCKA_MESSAGE_OUTPUT': 'TAP'}
test('simulator', executable('test-simulator', 'test_simulator.c', dependencies: simulator_dep),
  suite: 'unit', env: sim_env, timeout: 300)

stories_fixture = static_library('stories', 'stories/fixture.c', dependencies: rig_dep)
foreach name : ['archive', 'budgets', 'clocks', 'matches', 'people', 'storage']
  test('referee-' + name,
    executable('test-referee-' + name, 'stories' / name + '.c', link_with: stories_fixture,
      dependencies: [rig_dep, verify_dep]),
    suite: 'unit', env: sim_env, timeout: 300)
endforeach
