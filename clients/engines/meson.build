engine_sources = files(
  'chance.c',
  'engine.c',
  'greedy.c',
  'random.c',
  'einstein/greedy.c',
  'xiangqi/greedy.c',
)

engine_needs = [rules_dep, text_dep, libm, threads]
engines_dep = declare_dependency(
  link_with: static_library('engines', engine_sources, dependencies: engine_needs),
  dependencies: engine_needs)
