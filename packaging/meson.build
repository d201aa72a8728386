# What `meson install` gives beside the two programs.
datadir = get_option('datadir')

install_headers('../clients/c/arbiter.h', subdir: 'arbiter')

pkgconfig = import('pkgconfig')
pkgconfig.generate(client_lib, subdirs: 'arbiter', description: 'A bot for an Arbiter contest as one function')
pkgconfig.generate(rules_lib, subdirs: 'arbiter', description: 'The rules and records of Arbiter\'s games')
pkgconfig.generate(dice_lib, subdirs: 'arbiter', description: 'Arbiter\'s dice, which anyone can check')

# These come from running the programs, which a sanitizer's runtime may not allow during a build.
if meson.can_run_host_binaries() and get_option('b_sanitize') == 'none'
  foreach name, program : {'arbiter': arbiter, 'arbiter-bot': arbiter_bot}
    custom_target(name + '-manual',
      command: [find_program('python3'), files('describe.py'), program, '@OUTPUT@'],
      output: [name + '.1', name, '_' + name, name + '.fish'],
      install: true,
      install_dir: [get_option('mandir') / 'man1', datadir / 'bash-completion/completions',
        datadir / 'zsh/site-functions', datadir / 'fish/vendor_completions.d'])
  endforeach
endif

places = {'bindir': get_option('prefix') / get_option('bindir'), 'datadir': get_option('prefix') / datadir}
foreach unit : ['arbiter.service', 'arbiter-backup.service']
  configure_file(input: 'systemd' / unit + '.in', output: unit, configuration: places,
    install_dir: 'lib/systemd/system')
endforeach
install_data('systemd/arbiter-backup.timer', install_dir: 'lib/systemd/system')
install_data('systemd/sysusers.conf', rename: 'arbiter.conf', install_dir: 'lib/sysusers.d')
install_data('systemd/backup.sh', 'nginx/nginx.conf', '../clients/c/example.c', install_dir: datadir / 'arbiter')
install_subdir('cluster', install_dir: datadir / 'arbiter')
install_subdir('../docs', install_dir: datadir / 'doc/arbiter')
install_data('../README.md', '../README.zh.md', install_dir: datadir / 'doc/arbiter')
