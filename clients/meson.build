subdir('engines')
