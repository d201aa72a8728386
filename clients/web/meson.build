# Every file that the server serves, each at its path from here.
web_files = files(
  'config.js',
  'icon.svg',
  'index.html',
  'main.js',
  'routes.js',
  'lib/api.js',
  'lib/dom.js',
  'lib/format.js',
  'lib/i18n.js',
  'lib/preferences.js',
  'lib/router.js',
  'pages/front.js',
  'strings/common.js',
  'strings/terms.js',
  'styles/base.css',
  'styles/components.css',
  'styles/tokens.css',
  'ui/components.js',
  'ui/frame.js',
  'ui/icons.js',
  'ui/states.js',
)

site_sources = []
foreach table, flags : {'site_files': [], 'gzipped_site_files': ['--gzip']}
  site_sources += custom_target(table, input: web_files, output: table + '.c',
    command: [embed, flags, '@OUTPUT@', table, meson.current_source_dir(), '@INPUT@'])
endforeach
