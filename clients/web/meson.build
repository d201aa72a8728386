# The site is built into the program twice: as it is, and gzipped. No file needs to be listed.
embed_site = [find_program('python3'), '-B', files('../../packaging/embed_site.py')]
site_tables = {'site_files': [], 'gzipped_site_files': ['--gzip']}
site_folder = meson.current_source_dir()

site_games = []
foreach game : games
  site_games += game + '=' + site_folder / 'games' / game
endforeach

site_sources = []
foreach table, flags : site_tables
  site_sources += custom_target(table, output: table + '.c', depfile: table + '.d',
    command: [embed_site, flags, '@OUTPUT@', '@DEPFILE@', table, site_folder, site_games])
endforeach

# So are the API's reference and the manual. The first python3 on the PATH may not be the system's, for which apt
# installs their modules.
pages_python = find_program('python3')
if run_command(pages_python, '-c', 'import markdown_it, yaml', check: false).returncode() != 0
  pages_python = find_program('/usr/bin/python3')
endif
pages_modules = files('../../packaging/embed.py', '../../packaging/markup.py')
site_sources += custom_target('reference', input: files('../../schema/openapi.yaml'),
  output: ['reference_files.c', 'gzipped_reference_files.c'], depend_files: pages_modules,
  command: [pages_python, '-B', files('../../packaging/reference.py'), '@INPUT@', '@OUTPUT@'])
site_sources += custom_target('guides',
  output: ['guide_files.c', 'gzipped_guide_files.c'], depfile: 'guide_files.d', depend_files: pages_modules,
  command: [pages_python, '-B', files('../../packaging/guides.py'), meson.project_source_root() / 'docs',
    '@OUTPUT@', '@DEPFILE@'])
