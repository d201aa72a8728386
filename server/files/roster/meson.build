libzip = dependency('libzip')
roster_needs = [name_dep, json_dep, encoding_dep, libzip, dependency('expat'), cc.find_library('csv', has_headers: 'csv.h')]
roster_dep = declare_dependency(
  link_with: static_library('roster', 'delimited.c', 'heading_row.c', 'known_words.c', 'roster.c', 'roster_json.c',
    'sheet.c', 'teams.c',
    'xlsx.c', 'xlsx_cells.c', 'xlsx_formula.c', 'xlsx_numbers.c', 'xlsx_tables.c', 'xml.c',
    dependencies: roster_needs),
  dependencies: roster_needs)
