unit_tests += {
  'xiangqi-endings': [files('endings.c', 'fixture.c'), [rules_dep]],
  'xiangqi-files': [files('files.c', 'fixture.c'), [records_dep]],
  'xiangqi-moves': [files('moves.c', 'fixture.c'), [rules_dep]],
  'xiangqi-pgn': [files('pgn.c', 'fixture.c'), [records_dep]],
}
foreach name : ['engines', 'mates', 'tables']
  unit_tests += {'xiangqi-' + name: [files(name + '.c', 'fixture.c', 'thinking.c'), [engines_dep]]}
endforeach
