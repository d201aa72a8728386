subdir('records')
subdir('cli')
