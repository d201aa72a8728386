subdir('text')
subdir('json')
subdir('os')
subdir('command')
