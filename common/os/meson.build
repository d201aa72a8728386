# The files here serve every system. Each of those in `twins` is in both posix/ and windows/.
os_sources = files(
  'acceptor.c',
  'address.c',
  'child_streams.c',
  'date.c',
  'descriptor.c',
  'environment.c',
  'error.c',
  'file.c',
  'folder.c',
  'linger.c',
  'listen.c',
  'manual_loop.c',
  'path.c',
  'socket_watcher.c',
)
twins = ['child.c', 'clock.c', 'confinement.c', 'desktop.c', 'disk.c', 'error.c', 'file.c', 'folder.c',
  'lock.c', 'path.c', 'process.c', 'shell.c', 'socket.c', 'terminal.c']
foreach name : twins
  os_sources += files((on_windows ? 'windows' : 'posix') / name)
endforeach

os_needs = [text_dep, libuv, threads]
program_resources = []
if on_windows
  os_sources += files('windows/access.c', 'windows/command_line.c', 'windows/text.c')
  foreach name : ['iphlpapi', 'ole32', 'winmm', 'ws2_32']
    os_needs += cc.find_library(name)
  endforeach
  program_resources = import('windows').compile_resources('windows/program.rc',
    depend_files: 'windows/program.manifest', include_directories: 'windows')
else
  os_needs += dependency('libseccomp', version: '>=2.5.2')
endif

os_dep = declare_dependency(link_with: static_library('os', os_sources, dependencies: os_needs),
  dependencies: os_needs)
