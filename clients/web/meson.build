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
