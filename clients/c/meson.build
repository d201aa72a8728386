client_lib = static_library('arbiter-bot', 'arbiter.c', override_options: ['c_std=c99'], install: true)
client_dep = declare_dependency(link_with: client_lib, include_directories: root)

c_example = executable('example', 'example.c', dependencies: client_dep, override_options: ['c_std=c99'])
