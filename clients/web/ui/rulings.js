/* The public log of what organisers decided, the latest first. */
import { h } from '../lib/dom.js';
import { dateText } from '../lib/format.js';
import { strings } from '../lib/i18n.js';
import { href } from '../lib/router.js';
import { t } from '../strings/contest.js';
import { actionName } from '../strings/terms.js';
import { facts, section, teamLink } from './components.js';
import { detailOf, reasonOf } from './older-rulings.js';
import { sentenceText } from './sentence.js';

/** @typedef {import('../lib/types.js').Ruling} Ruling */

/** What the server puts where a routine act is given no reason. The act's name says as much. */
const USUAL_REASONS = [
  'why_event_begins',
  'why_round_begins',
  'why_paused',
  'why_resumed',
  'why_ladder_finished',
  'why_result_open_again',
  'why_match_no_longer_exists',
  'why_arranged',
  'why_result_entered',
  'why_record_attached',
  'why_announcement_withdrawn',
];

const author = strings({ referee: ['referee', '裁判系统'], organiser: ['organiser', '主管理员'] });

/** Who acted: the server itself, the holder of its first token, or a person by name. @param {string} by */
export function authorName(by) {
  return by === 'referee' || by === 'organiser' ? author(by) : by;
}

/** @param {Ruling} ruling */
function entry(ruling) {
  const { action, team, match, by, at } = ruling;
  const link = match && h('a', { href: href(`/matches/${match}`) }, t('matchNumber', { n: match }));
  const detail = sentenceText(detailOf(ruling), ruling.detail);
  const reason = reasonOf(ruling);
  const why = sentenceText(reason, ruling.why);
  return h(
    'div.ruling',
    facts(h('b', actionName(action)), team && teamLink(team), link, detail),
    why && !USUAL_REASONS.includes(reason.id ?? '') && h('p', h('bdi', why)),
    facts(dateText(at), t('ruledBy', { by: authorName(by) })),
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
