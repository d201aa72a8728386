subdir('event')
subdir('records')
subdir('cli')
