subdir('event')
# Pure, and apart from the formats, since a duel needs nothing else of an event.
statistics_dep = declare_dependency(
  link_with: static_library('statistics', 'event/ratings.c', 'event/sprt.c', dependencies: [text_dep, libm]),
  dependencies: [text_dep, libm])

subdir('roster')
subdir('records')
subdir('referee')
subdir('contest')
subdir('casual')
subdir('token')
subdir('store')
subdir('bots')
subdir('core')
subdir('views')
subdir('verify')
subdir('live')
subdir('net')
subdir('process')
subdir('analyst')
subdir('api')
subdir('serve')
subdir('cli')

