live_dep = declare_dependency(
  link_with: static_library('live', 'asides.c', 'chapter.c', 'feed.c', 'reading.c', dependencies: views_dep),
  dependencies: views_dep)
