requests_dep = declare_dependency(
  link_with: static_library('requests', 'ccgc_2026.c', 'challenge.c', 'event.c', 'presets.c', 'settings.c',
    dependencies: store_dep),
  dependencies: store_dep)
