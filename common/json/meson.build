json_dep = declare_dependency(
  link_with: static_library('json', 'bot_line.c', 'copy.c', 'read.c', 'write.c', dependencies: [text_dep, cjson]),
  dependencies: [text_dep, cjson])
