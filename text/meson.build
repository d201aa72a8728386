text_lib = static_library('text', 'alloc.c', 'buffer.c', 'problem.c', 'utf8.c', 'units.c',
  'csv_write.c', 'encoding.c', 'environment.c', 'file.c', include_directories: root)
text_dep = declare_dependency(link_with: text_lib, include_directories: root)

options_dep = declare_dependency(
  link_with: static_library('options', 'options.c', dependencies: text_dep),
  dependencies: text_dep)

# Apart from the rest, so that the layers that must not see JSON cannot link it.
json_dep = declare_dependency(
  link_with: static_library('json', 'json_copy.c', 'json_read.c', 'json_write.c', dependencies: [text_dep, cjson]),
  dependencies: [text_dep, cjson])

# Names and terminal tables, which need Unicode's data.
name_dep = declare_dependency(
  link_with: static_library('name', 'name.c', 'table.c', dependencies: [text_dep, utf8proc]),
  dependencies: [text_dep, utf8proc])
