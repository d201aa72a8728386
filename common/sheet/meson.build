libzip = dependency('libzip')
sheet_needs = [name_dep, libzip, dependency('expat'), cc.find_library('csv', has_headers: 'csv.h')]
sheet_sources = files(
  'delimited.c',
  'sheet.c',
  'xlsx.c',
  'xlsx_cells.c',
  'xlsx_formula.c',
  'xlsx_numbers.c',
  'xlsx_tables.c',
  'xml.c',
)
sheet_dep = declare_dependency(
  link_with: static_library('sheet', sheet_sources, dependencies: sheet_needs),
  dependencies: sheet_needs)
