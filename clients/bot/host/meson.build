# `arbiter-bot host`, which builds and plays a class's programs.
bot_sources += files(
  'class_check.c',
  'class_play.c',
  'cores.c',
  'fault.c',
  'game.c',
  'host.c',
  'job.c',
  'listing.c',
  'sandbox.c',
  'team.c',
  'version.c',
  'words.c',
)
