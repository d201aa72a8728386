client_dep = declare_dependency(
  link_with: static_library('arbiter-client', 'arbiter.c', override_options: ['c_std=c99']),
  include_directories: root)

c_example = executable('example', 'example.c', dependencies: client_dep, override_options: ['c_std=c99'])
