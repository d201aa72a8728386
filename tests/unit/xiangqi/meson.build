unit_tests += {
  'xiangqi-endings': [files('endings.c', 'fixture.c'), [rules_dep]],
  'xiangqi-moves': [files('moves.c', 'fixture.c'), [rules_dep]],
  'xiangqi-pgn': [files('pgn.c', 'fixture.c'), [records_dep]],
}
