/* The public log of what organisers decided, the latest first. */
import { h } from '../lib/dom.js';
import { dateText } from '../lib/format.js';
import { href } from '../lib/router.js';
import { t } from '../strings/contest.js';
import { actionName } from '../strings/terms.js';
import { facts, section, teamLink } from './components.js';
import { sentenceText } from './sentence.js';

/** @typedef {import('../lib/types.js').Ruling} Ruling */

/** What the server puts where a routine act is given no reason. The act's name says as much. */
const USUAL_REASONS = [
  'why_event_begins',
  'why_round_begins',
  'why_paused',
  'why_resumed',
  'why_result_open_again',
  'why_match_no_longer_exists',
];

/** @param {Ruling} ruling */
function entry(ruling) {
  const { action, team, match, by, at } = ruling;
  const link = match && h('a', { href: href(`/matches/${match}`) }, t('matchNumber', { n: match }));
  const detail = sentenceText({ id: ruling.detail_id, args: ruling.detail_args }, ruling.detail);
  const why = sentenceText({ id: ruling.why_id, args: ruling.why_args }, ruling.why);
  return h(
    'div.ruling',
    facts(h('b', actionName(action)), team && teamLink(team), link, detail),
    why && !USUAL_REASONS.includes(ruling.why_id ?? '') && h('p', h('bdi', why)),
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
