# Tests over real sockets. One file by hand: python3 tests/e2e/tap.py tests/e2e/test_NAME.py [PART_OF_A_TEST_NAME]
e2e_tests = [
  'test_backup.py',
  'test_busy_server.py',
  'test_clocks.py',
  'test_commands.py',
  'test_contest.py',
  'test_cores.py',
  'test_corrections.py',
  'test_framing.py',
  'test_games.py',
  'test_host_check.py',
  'test_host_sandbox.py',
  'test_keepalive.py',
  'test_layers.py',
  'test_lecturers.py',
  'test_limits.py',
  'test_logins.py',
  'test_matches.py',
  'test_operating.py',
  'test_pauses.py',
  'test_proxy.py',
  'test_python_library.py',
  'test_manual.py',
  'test_manual_pages.py',
  'test_random_rulings.py',
  'test_readme.py',
  'test_reconnection.py',
  'test_bot_rules.py',
  'test_crashes.py',
  'test_reports.py',
  'test_schemas.py',
  'test_sentences.py',
  'test_verify.py',
  'test_events.py',
  'test_by_hand.py',
  'test_regulations.py',
  'test_recount.py',
  'test_timetable.py',
  'test_edges.py',
  'test_standings.py',
  'test_prizes.py',
  'test_duel.py',
  'test_defaults.py',
  'test_downloads.py',
  'test_record_files.py',
  'test_encodings.py',
  'test_openings.py',
  'test_rulings.py',
  'test_tables.py',
  'test_takeovers.py',
  'test_teams.py',
  'test_kept_columns.py',
  'test_practice.py',
  'test_ladders.py',
  'test_drop_in_libraries.py',
  'test_hand_ins.py',
  'test_class_list.py',
  'test_recipes.py',
  'test_guide.py',
  'test_check.py',
  'test_rules_commands.py',
  'test_openapi.py',
  'test_reference.py',
  'test_guide_pages.py',
  'test_translations.py',
  'test_organisers.py',
  'test_site.py',
  'test_visitors.py',
  'test_surroundings.py',
  'test_workbooks.py',
]

# A library built for a sanitizer or for gcov would need its runtime.
if get_option('b_sanitize') == 'none' and not get_option('b_coverage')
  e2e_tests += 'test_install.py'
endif

# The same, but these are also in the suite `threads`, which is run under ThreadSanitizer.
e2e_thread_tests = [
  'test_analysis.py',
  'test_api.py',
  'test_bad_disks.py',
  'test_casual.py',
  'test_crowds.py',
  'test_evidence.py',
  'test_host.py',
  'test_live.py',
  'test_lost_files.py',
  'test_open.py',
  'test_replay.py',
  'test_restart.py',
  'test_stalls.py',
  'test_thinking.py',
  'test_bridge.py',
  'test_bridge_answers.py',
  'test_bridge_turns.py',
  'test_play.py',
  'test_without_epoll.py',
]

# The first python3 on the PATH may not be the system's, for which apt installs its modules.
python = find_program('python3')
system_python = find_program('/usr/bin/python3', required: false)
modules = 'import jsonschema, markdown_it, openpyxl, pip, setuptools, wheel, yaml'
if system_python.found() and run_command(python, '-c', modules, check: false).returncode() != 0
  python = system_python
endif

# It is loaded ahead of a sanitizer's runtime, and so must not need one.
faults = shared_module('faults', 'faults.c', override_options: ['b_sanitize=none'],
  c_args: get_option('fuzz') ? ['-fno-sanitize=all'] : [])

c_probe = executable('whole-turns', 'probes/whole_turns.c', dependencies: client_dep)
hand_in_probe = executable('hand-in', 'probes/hand_in.c', dependencies: [hand_in_dep, cjson])

tap = files('tap.py')
e2e_env = test_env + {
  'ARBITER': arbiter.full_path(),
  'ARBITER_BOT': arbiter_bot.full_path(),
  'ARBITER_C_EXAMPLE': c_example.full_path(),
  'ARBITER_C_PROBE': c_probe.full_path(),
  'ARBITER_HAND_IN_PROBE': hand_in_probe.full_path(),
  'ARBITER_FAULTS': faults.full_path(),
  'PYTHONDONTWRITEBYTECODE': '1',
}
e2e_depends = [arbiter, arbiter_bot, c_example, c_probe, faults, hand_in_probe]

# These spend longest waiting. They start early, beside the tests that keep the cores busy.
patient_tests = ['test_bridge.py', 'test_clocks.py', 'test_crowds.py', 'test_host.py', 'test_keepalive.py',
  'test_limits.py', 'test_live.py', 'test_proxy.py', 'test_restart.py', 'test_stalls.py']

# These follow whole pages of the manual, or build every kind of hand-in. CI runs them with the site's sweeps.
e2e_sweeps = ['test_guide.py', 'test_lecturers.py', 'test_manual_pages.py', 'test_recipes.py']

foreach file : e2e_tests + e2e_thread_tests
  test(file.split('.')[0], python, args: [tap, files(file)], env: e2e_env, depends: e2e_depends,
    suite: ['e2e'] + (file in e2e_thread_tests ? ['threads'] : []) + (file in e2e_sweeps ? ['sweeps'] : []) +
      (file in ['test_analysis.py', 'test_thinking.py'] ? ['engines'] : []),
    protocol: 'tap', timeout: 600, priority: file in patient_tests ? 2 : 0)
endforeach
