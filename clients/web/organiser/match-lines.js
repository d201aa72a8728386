import { h, set } from '../lib/dom.js';
import { href } from '../lib/router.js';
import { matchList } from '../ui/matches.js';

/** Matches that lead to their rulings: those under way first, then those that wait, then the latest results.
 * @param {import('../lib/types.js').Match[]} matches @param {import('../lib/types.js').Contest[]} [events]
 * @param {import('../ui/waiting.js').Waits} [waits] */
export function matchLines(matches, events, waits) {
  const urgency = (/** @type {{state: string}} */ { state }) => ['waiting', 'playing', 'paused'].indexOf(state);
  const sorted = [...matches].sort((x, y) => urgency(y) - urgency(x) || (urgency(x) < 0 ? y.id - x.id : x.id - y.id));
  const lines = matchList(sorted, events, undefined, { waits });
  lines.querySelectorAll('a').forEach((link, i) => set(link, { href: href(`/organiser/matches/${sorted[i].id}`) }));
  return h('div.match-lines', lines);
}
