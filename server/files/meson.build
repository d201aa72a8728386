subdir('roster')
subdir('records')
