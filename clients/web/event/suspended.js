import { h } from '../lib/dom.js';
import { href } from '../lib/router.js';
import { t } from '../strings/contest.js';
import { facts, notice } from '../ui/components.js';

/** Says why matches have left the tables. Nothing if none is suspended.
 * @param {import('../lib/types.js').Contest} event @param {string} path Where a match's id leads. */
export function suspendedNotice({ suspended }, path) {
  const links = suspended.map((id) => h('a', { href: href(`${path}/${id}`) }, t('matchNumber', { n: id })));
  return links.length > 0 && notice('plain', h('div', t('suspended'), facts(...links)));
}
