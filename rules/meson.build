rules_sources = files(
  'game.c',
  'record.c',
  'einstein/board.c',
  'einstein/einstein.c',
  'einstein/wtn.c',
  'einstein/wtn_header.c',
  'einstein/wtn_read.c',
)
subdir('xiangqi')
rules_lib = static_library('arbiter-rules', rules_sources, include_directories: root, install: true)
rules_dep = declare_dependency(link_with: rules_lib, include_directories: root)

# Apart from the rest, which then needs no dependency.
dice_lib = static_library('arbiter-dice', 'dice/dice.c', include_directories: root, dependencies: sodium,
  install: true)
dice_dep = declare_dependency(link_with: dice_lib, include_directories: root, dependencies: sodium)
