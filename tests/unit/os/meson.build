unit_tests += {
  'children': [files('test_children.c'), []],
  'files': [files('test_files.c'), []],
  'folders': [files('test_folders.c'), []],
}
