# Tests over real sockets. One file by hand: python3 tests/e2e/tap.py tests/e2e/test_NAME.py [PART_OF_A_TEST_NAME]
e2e_tests = [
]

# The same, but these are also in the suite `threads`, which is run under ThreadSanitizer.
e2e_thread_tests = [
]

python = find_program('python3')
tap = files('tap.py')
e2e_env = test_env + {'PYTHONDONTWRITEBYTECODE': '1'}
e2e_depends = []
foreach variable : ['arbiter', 'arbiter_bot']
  if is_variable(variable)
    e2e_env += {variable.to_upper(): get_variable(variable).full_path()}
    e2e_depends += get_variable(variable)
  endif
endforeach

foreach file : e2e_tests + e2e_thread_tests
  test(file.split('.')[0], python, args: [tap, files(file)], env: e2e_env, depends: e2e_depends,
    suite: file in e2e_thread_tests ? ['e2e', 'threads'] : ['e2e'], protocol: 'tap', timeout: 600)
endforeach
