subdir('c')
subdir('engines')
subdir('bot')
