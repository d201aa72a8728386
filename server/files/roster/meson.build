roster_needs = [json_dep, encoding_dep, sheet_dep]
roster_sources = files(
  'cell_lists.c',
  'column_choice.c',
  'columns.c',
  'distinct.c',
  'heading_pair.c',
  'heading_row.c',
  'headings.c',
  'kept_cells.c',
  'kept_choice.c',
  'kept_rows.c',
  'kept_update.c',
  'known_words.c',
  'one_line.c',
  'remarks.c',
  'roster.c',
  'roster_json.c',
  'sheet_choice.c',
  'team_cells.c',
  'teams.c',
  'word_lists.c',
)
roster_dep = declare_dependency(
  link_with: static_library('roster', roster_sources, dependencies: roster_needs),
  dependencies: roster_needs)
