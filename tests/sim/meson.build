rig_needs = [serve_dep, unit_dep]
rig_dep = declare_dependency(
  link_with: static_library('rig', 'disk.c', 'rig.c', dependencies: rig_needs),
  dependencies: rig_needs)
