/* The public log of what organisers decided, the latest first. */
import { h } from '../lib/dom.js';
import { dateText } from '../lib/format.js';
import { href } from '../lib/router.js';
import { t } from '../strings/contest.js';
import { actionName } from '../strings/terms.js';
import { facts, section, teamLink } from './components.js';

/** @typedef {import('../lib/types.js').Ruling} Ruling */

/** What the server puts, in English, where a routine act is given no reason. The act's name says as much. */
const USUAL_REASONS = [
  'the event begins',
  'the next round begins',
  'paused by the organiser',
  'resumed by the organiser',
  'a result that led to it is open again',
  'after a correction the event no longer has this match',
];

/** The server's own reasons are translated. @param {string} why */
function reasonText(why) {
  if (why === 'its teams have not changed') return t('sameTeams');
  if (why === 'one of its teams has an earlier match to play') return t('teamIsNeeded');
  return why;
}

/** The server writes details in English. The commonest are translated. @param {string} detail */
function detailText(detail) {
  return detail
    .replace(/^score (\d+-\d+), from (\d+-\d+)/, (_, to, from) => t('scoreChanged', { to, from }))
    .replace(/^round (\d+) of stage (\d+)$/, (_, round, stage) => t('roundOfStage', { round, stage }))
    .replace(/^round (\d+)$/, (_, round) => t('roundOfEvent', { round }))
    .replace(/^left out of the ratings$/, () => t('leftOutOfRatings'))
    .replace(/^earlier results kept$/, () => t('resultsKept'))
    .replace(/^earlier results annulled$/, () => t('resultsAnnulled'))
    .replace(/^results of stage (\d+) annulled, and earlier ones kept$/, (_, stage) => t('stageAnnulled', { stage }));
}

/** @param {Ruling} ruling */
function entry({ action, team, match, detail, why, by, at }) {
  const link = match && h('a', { href: href(`/matches/${match}`) }, t('matchNumber', { n: match }));
  return h(
    'div.ruling',
    facts(h('b', actionName(action)), team && teamLink(team), link, detailText(detail)),
    why && !USUAL_REASONS.includes(why) && h('p', h('bdi', reasonText(why))),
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
