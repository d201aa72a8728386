text_lib = static_library('text', 'alloc.c', 'buffer.c', 'problem.c', 'utf8.c', 'units.c', include_directories: root)
text_dep = declare_dependency(link_with: text_lib, include_directories: root)

options_dep = declare_dependency(
  link_with: static_library('options', 'options.c', dependencies: text_dep),
  dependencies: text_dep)

# Apart from the rest, so that the layers that must not see JSON cannot link it.
json_dep = declare_dependency(
  link_with: static_library('json', 'json_read.c', 'json_write.c', dependencies: [text_dep, cjson]),
  dependencies: [text_dep, cjson])
