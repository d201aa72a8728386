foreach name : ['pairing', 'properties', 'reference', 'stories']
  unit_tests += {'event-' + name: [files(name + '.c', 'leads.c', 'test_event.c'), [event_dep, json_dep]]}
endforeach
unit_tests += {'event-definitions': [files('definitions.c'), [requests_dep]]}
