library_source = custom_target('library_files', output: 'library_files.c',
  input: files(
    '../../c/arbiter.c',
    '../../c/arbiter.h',
    '../../c/einstein/example.cpp',
    '../../c/example.c',
    '../../java/Arbiter.java',
    '../../java/Example.java',
    '../../python/arbiter_bot/__init__.py',
    '../../python/arbiter_bot/board.py',
    '../../python/arbiter_bot/client.py',
    '../../python/arbiter_bot/dice.py',
    '../../python/arbiter_bot/einstein.py',
    '../../python/arbiter_bot/link.py',
    '../../python/arbiter_bot/messages.py',
    '../../python/arbiter_bot/values.py',
    '../../python/example.py',
  ),
  command: [embed, '@OUTPUT@', 'library_files', meson.project_source_root() / 'clients', '@INPUT@'])

hand_in_sources = files(
  'archive.c',
  'bot_conf.c',
  'class_find.c',
  'class_list.c',
  'disk.c',
  'file_set.c',
  'hand_in.c',
  'language_c.c',
  'language_java.c',
  'language_python.c',
  'name_match.c',
  'problem.c',
  'recipe.c',
  'source.c',
)
hand_in_needs = [encoding_dep, libzip, name_dep, os_dep, sheet_dep, sodium]
hand_in_dep = declare_dependency(
  link_with: static_library('hand_in', hand_in_sources, library_source, dependencies: hand_in_needs),
  dependencies: hand_in_needs)
