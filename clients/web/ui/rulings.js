/* The public log of what organisers decided, the latest first. */
import { h } from '../lib/dom.js';
import { dateText } from '../lib/format.js';
import { href } from '../lib/router.js';
import { t } from '../strings/contest.js';
import { actionName } from '../strings/terms.js';
import { facts, section, teamLink } from './components.js';

/** @typedef {import('../lib/types.js').Ruling} Ruling */

/** What the server puts, in English, where a routine act is given no reason. The act's name says as much. */
const USUAL_REASON = /^(the (event|next round) begins|(paused|resumed) by the organiser)$/;

/** The server writes details in English. The commonest is translated. @param {string} detail */
function detailText(detail) {
  return detail.replace(/^score (\d+-\d+), from (\d+-\d+)/, (_, to, from) => t('scoreChanged', { to, from }));
}

/** @param {Ruling} ruling */
function entry({ action, team, match, detail, why, by, at }) {
  const link = match && h('a', { href: href(`/matches/${match}`) }, t('matchNumber', { n: match }));
  return h(
    'div.ruling',
    facts(h('b', actionName(action)), team && teamLink(team), link, detailText(detail)),
    why && !USUAL_REASON.test(why) && h('p', h('bdi', why)),
    facts(dateText(at), t('ruledBy', { by })),
  );
}

/** @param {Ruling[]} rulings */
export function rulingLog(rulings) {
  return h('div.card.lines', rulings.map(entry).reverse());
}

/** Nothing if there are none. @param {Ruling[]} rulings */
export function rulingsSection(rulings) {
  return rulings.length > 0 && section(t('rulings'), rulingLog(rulings));
}
