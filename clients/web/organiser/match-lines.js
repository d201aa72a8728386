import { h, set } from '../lib/dom.js';
import { href } from '../lib/router.js';
import { matchList } from '../ui/matches.js';

/** Matches that lead to their rulings: those under way first, then those that wait, then the latest results.
 * @param {import('../lib/types.js').Match[]} matches @param {import('../lib/types.js').Contest[]} [events] */
export function matchLines(matches, events) {
  const urgency = (/** @type {{state: string}} */ { state }) => ['waiting', 'playing', 'paused'].indexOf(state);
  const sorted = [...matches].sort((x, y) => urgency(y) - urgency(x) || (urgency(x) < 0 ? y.id - x.id : x.id - y.id));
  const lines = matchList(sorted, events);
  lines.querySelectorAll('a').forEach((link, i) => set(link, { href: href(`/organiser/matches/${sorted[i].id}`) }));
  return h('div.match-lines', lines);
}
