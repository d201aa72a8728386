token_dep = declare_dependency(
  link_with: static_library('token', 'token.c', dependencies: referee_dep),
  dependencies: referee_dep)
