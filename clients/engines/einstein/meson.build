engine_sources += files(
  'endgame.c',
  'engines.c',
  'greedy.c',
  'medium.c',
  'network.c',
  'position.c',
  'race.c',
  'search.c',
  'strong.c',
  'transposition.c',
  'turn.c',
)
engine_tools += {'einstein-train': files('train.c')}
