os_needs = [text_dep, libuv, threads]
os_dep = declare_dependency(
  link_with: static_library('os',
    'acceptor.c', 'address.c', 'child.c', 'environment.c', 'file.c', 'linger.c', 'listen.c', 'priority.c', 'sending.c',
    dependencies: os_needs),
  dependencies: os_needs)
