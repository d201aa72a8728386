records_dep = declare_dependency(
  link_with: static_library('records', 'frame.c', 'records.c', dependencies: [rules_dep, json_dep, encoding_dep]),
  dependencies: [rules_dep, json_dep, encoding_dep])
