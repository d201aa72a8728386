# Every file that the server serves, each at its path from here.
web_files = files(
  'index.html',
)

site_sources = []
foreach table, flags : {'site_files': [], 'gzipped_site_files': ['--gzip']}
  site_sources += custom_target(table, input: web_files, output: table + '.c',
    command: [embed, flags, '@OUTPUT@', table, meson.current_source_dir(), '@INPUT@'])
endforeach
