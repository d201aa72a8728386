kit_zips = custom_target('kit',
  output: ['arbiter-c.zip', 'arbiter-cpp.zip', 'arbiter-csharp.zip', 'arbiter-java.zip', 'arbiter-python.zip'],
  depfile: 'kit.d',
  command: [find_program('python3'), files('pack.py'), meson.project_source_root(), ','.join(games), '@DEPFILE@',
    '@OUTPUT@'])
kit_source = custom_target('kit_files', input: kit_zips, output: 'kit_files.c',
  command: [embed, '@OUTPUT@', 'kit_files', '@OUTDIR@', '@INPUT@'])
