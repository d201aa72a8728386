libzip = dependency('libzip')
roster_needs = [name_dep, json_dep, encoding_dep, libzip, dependency('expat'), cc.find_library('csv', has_headers: 'csv.h')]
roster_sources = files(
  'column_choice.c',
  'columns.c',
  'delimited.c',
  'distinct.c',
  'heading_pair.c',
  'heading_row.c',
  'headings.c',
  'known_words.c',
  'one_line.c',
  'remarks.c',
  'roster.c',
  'roster_json.c',
  'sheet.c',
  'sheet_choice.c',
  'team_cells.c',
  'teams.c',
  'word_lists.c',
  'xlsx.c',
  'xlsx_cells.c',
  'xlsx_formula.c',
  'xlsx_numbers.c',
  'xlsx_tables.c',
  'xml.c',
)
roster_dep = declare_dependency(
  link_with: static_library('roster', roster_sources, dependencies: roster_needs),
  dependencies: roster_needs)
