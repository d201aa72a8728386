net_dep = declare_dependency(
  link_with: static_library('net', 'acceptor.c', 'linger.c', 'listen.c', 'sending.c',
    dependencies: [text_dep, libuv]),
  dependencies: [text_dep, libuv])
