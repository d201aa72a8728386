# The site in Chromium. The sanitizers see the same routes in tests/e2e, so these are not repeated under them.
web_tests = [
  'acts.test.js',
  'analysis.test.js',
  'archive.test.js',
  'boards.test.js',
  'bot-rules.test.js',
  'busy.test.js',
  'by-hand.test.js',
  'casual.test.js',
  'chinese.test.js',
  'day.test.js',
  'encodings.test.js',
  'forms.test.js',
  'frame.test.js',
  'game.test.js',
  'guides.test.js',
  'hashes.test.js',
  'kept.test.js',
  'kit.test.js',
  'ladder.test.js',
  'live.test.js',
  'next.test.js',
  'operator.test.js',
  'organiser.test.js',
  'pages.test.js',
  'play.test.js',
  'prizes.test.js',
  'ranking.test.js',
  'reference.test.js',
  'refusals.test.js',
  'sentences.test.js',
  'slips.test.js',
  'stale.test.js',
  'start.test.js',
  'structure.test.js',
  'table.test.js',
  'takeovers.test.js',
]

# They all start before the short tests, so that none is left running alone at the end.
longest = ['day.test.js', 'organiser.test.js', 'play.test.js']

# These go through every page, every act, every board or a whole contest. CI runs them as a step of their own,
# and `./run test` when they are named.
sweeps = ['acts.test.js', 'boards.test.js', 'by-hand.test.js', 'chinese.test.js', 'day.test.js', 'prizes.test.js',
  'stale.test.js', 'start.test.js', 'table.test.js']

node = find_program('node', required: get_option('tests'))
runs_web_tests = node.found() and get_option('b_sanitize') == 'none'

if runs_web_tests
  foreach file : web_tests
    test('web_' + file.split('.')[0], node, args: ['--test', '--test-reporter=tap', files(file)],
      env: {'ARBITER': arbiter.full_path(), 'ARBITER_BOT': arbiter_bot.full_path(), 'ARBITER_PYTHON': python.full_path()},
      depends: [arbiter, arbiter_bot], suite: file in sweeps ? ['web', 'sweeps'] : 'web', timeout: 600,
      priority: file in longest ? 3 : 1)
  endforeach
endif
