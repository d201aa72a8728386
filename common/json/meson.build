json_dep = declare_dependency(
  link_with: static_library('json', 'copy.c', 'read.c', 'write.c', dependencies: [text_dep, cjson]),
  dependencies: [text_dep, cjson])
