rules_lib = static_library('arbiter-rules', 'game.c', 'record.c', include_directories: root)
rules_dep = declare_dependency(link_with: rules_lib, include_directories: root)
