project('arbiter', 'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'warning_level=2', 'werror=true', 'buildtype=debugoptimized'])

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_GNU_SOURCE', '-DARBITER_VERSION="@0@"'.format(meson.project_version()),
  '-Wpedantic', '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla', '-Wformat-security',
  # Tables leave trailing fields at zero, and messages are cut to fit, on purpose.
  '-Wno-missing-field-initializers', cc.get_supported_arguments('-Wno-format-truncation'),
  language: 'c')

on_windows = host_machine.system() == 'windows'
if on_windows
  # Without the parts of windows.h that would take names such as ERROR, and with as much stack as Linux gives.
  add_project_arguments('-D_WIN32_WINNT=0x0A00', '-DWIN32_LEAN_AND_MEAN', '-DNOGDI',
    '-D_POSIX_THREAD_SAFE_FUNCTIONS', '-isystem', meson.current_source_dir() / 'common/os/windows/include',
    language: 'c')
  add_project_link_arguments('-Wl,--stack,8388608', language: 'c')
endif

if get_option('b_sanitize').contains('undefined')
  add_project_arguments('-fno-sanitize-recover=all', language: 'c')
endif
if get_option('fuzz')
  assert(cc.get_id() == 'clang', 'libFuzzer needs clang; use ./run fuzz')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

# Every game. The first is the default. docs/adding-a-game.md tells what follows from this list.
games = ['einstein', 'xiangqi', 'connect6', 'amazons', 'hex', 'nogo', 'dots']

root = include_directories('.')
fs = import('fs')

cjson = dependency('libcjson', version: '>=1.7.13', include_type: 'system')
curl = dependency('libcurl')
libm = cc.find_library('m', required: false)
libuv = dependency('libuv', version: '>=1.44')
microhttpd = dependency('libmicrohttpd', version: '>=0.9.71')
sodium = dependency('libsodium')
sqlite = dependency('sqlite3', version: '>=3.38')
threads = dependency('threads')
utf8proc = dependency('libutf8proc')
zlib = dependency('zlib')

embed = [find_program('python3'), files('packaging/embed.py')]

# The rules need nothing else of ours, so they and common/ each have a copy of this.
say_source = files('rules/say.c')

if host_machine.system() == 'windows'
  subdir('common/os/windows/iconv')
endif

subdir('schema')
subdir('common')
subdir('rules')
subdir('clients/kit')
subdir('clients/web')
subdir('server')
subdir('clients')

# Only ThreadSanitizer's build makes it. The others name it for the linter's sake.
visible_close = static_library('visible-close', 'tests/visible_close.c', build_by_default: false)

arbiter_bot = executable('arbiter-bot', 'clients/bot/main.c', program_resources,
  link_whole: get_option('b_sanitize') == 'thread' ? visible_close : [],
  dependencies: bot_dep, install: true)

arbiter = executable('arbiter', cli_sources, program_resources, dependencies: cli_deps, install: true)

subdir('packaging')

cmocka = dependency('cmocka', required: get_option('tests'))
if cmocka.found()
  subdir('tests')
  subdir('tests/games/stones')
endif
