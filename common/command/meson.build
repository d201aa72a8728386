options_dep = declare_dependency(
  link_with: static_library('options', 'options.c', dependencies: os_dep),
  dependencies: os_dep)

text_file_dep = declare_dependency(
  link_with: static_library('text_file', 'text_file.c', dependencies: [options_dep, encoding_dep]),
  dependencies: [options_dep, encoding_dep])
