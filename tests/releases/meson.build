# Each folder here holds what one release stored, answered and offered. `./run record-release` adds one.
release_tests = ['data']
# A library built for a sanitizer or for gcov would need its runtime.
if get_option('b_sanitize') == 'none' and not get_option('b_coverage')
  release_tests += 'names'
endif

foreach name : release_tests
  test('released_' + name, python, args: [tap, files('test_@0@.py'.format(name))], env: e2e_env,
    depends: e2e_depends, suite: 'e2e', protocol: 'tap', timeout: 600)
endforeach
