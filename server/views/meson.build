views_dep = declare_dependency(
  link_with: static_library('views', 'game.c', 'match.c', dependencies: store_dep),
  dependencies: store_dep)
