serve_dep = declare_dependency(
  link_with: static_library('serve', 'data_dir.c', 'house_runner.c', 'links.c', 'log.c', 'loop.c', 'serve.c',
    'timekeeper.c', dependencies: api_dep),
  dependencies: api_dep)
