/* A row of the standings in words: how far its team came, and what separates it from the next row. The server names
 * the reason, from the comparison that ranked the two. */
import { isolated } from '../lib/isolated.js';
import { t } from '../strings/ranking.js';
import { tiebreakName } from '../strings/terms.js';
import { matchName } from '../ui/match-names.js';

/** @typedef {import('../lib/types.js').Standing} Standing */

/** The matches that decide an event. */
export const FINALS = ['final', 'grand_final', 'second_final'];

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
/** @type {Record<string, string>} */
const SUFFIXES = { one: 'st', two: 'nd', few: 'rd', other: 'th' };

/** "2nd". @param {number} n */
export function placeText(n) {
  return t('place', { n, ordinal: n + SUFFIXES[ORDINALS.select(n)] });
}

/** @param {number} n */
export const signed = (n) => (n > 0 ? `+${n}` : String(n));

/** @param {string[]} keys At least one. */
export function tiebreakList(keys) {
  return keys.map(tiebreakName).reduce((first, second) => t('list', { first, second }));
}

/** @param {Standing} row */
export const tiebreaksOf = ({ tiebreaks }) => Object.keys(tiebreaks).filter((key) => key !== 'play_off');

/** "went out in the semi-final", without a capital. Empty outside a knockout. @param {Standing} row */
export function reachedText({ reached }) {
  if (!reached) return '';
  const { title, outcome } = reached;
  const name = (matchName(reached) ?? '').replace(/^[A-Z](?=[a-z])/, (capital) => capital.toLowerCase());
  const match = title.number && title.kind !== 'round_of' ? name : t('the', { match: name });
  let text = t('reachedOut', { match });
  if (outcome === 'won') text = t('reachedWon', { match });
  else if (outcome === 'unopposed') text = t('reachedUnopposed', { match });
  else if (outcome === 'open') text = t('reachedOpen', { match });
  else if ([...FINALS, 'third_place'].includes(title.kind)) text = t('reachedLost', { match });
  return text.replace(/(?<=\p{sc=Han})(?=[A-Z\d])/u, ' ');
}

/** @param {string[]} parts */
const clauses = (...parts) => parts.reduce((first, second) => t('clauses', { first, second }));

/** What the two have in common, before any play-off. @param {Standing} row @param {Standing} next */
function likeness(row, next) {
  if (row.reached) return t('sameDistance');
  if (row.points !== next.points) return t('bothLast');
  return t(tiebreaksOf(row).length ? 'sameThroughout' : 'samePoints');
}

/** @param {Standing} row @param {Standing} next @param {NonNullable<Standing['lead']>} lead */
function tiebreakReason(row, next, { by, figures, among }) {
  const keys = tiebreaksOf(row);
  const earlier = keys.slice(0, keys.indexOf(by));
  const parts = [t(row.points === next.points ? 'samePoints' : 'bothLast')];
  if (earlier.length) parts.push(t('undecidedBy', { names: tiebreakList(earlier) }));
  if (!figures) return clauses(...parts, among === 2 ? t('byHeadToHead') : t('byHeadToHeadAmong', { n: among ?? 0 }));
  const [ours, theirs] = by === 'game_difference' ? figures.map(signed) : figures;
  return clauses(...parts, t('byTiebreak', { name: tiebreakName(by), ours, theirs }));
}

/** @param {Standing} row @param {Standing} next @param {NonNullable<Standing['lead']>} lead */
function reasonAhead(row, next, lead) {
  const [ours, theirs] = lead.figures ?? [];
  const round = lead.play_off_round ?? 1;
  const playOff = round > 1 ? t('laterPlayOff', { n: round }) : t('thePlayOff');
  switch (lead.by) {
    case 'disqualified':
      return t('byDisqualified');
    case 'annulled':
      return t('byAnnulled');
    case 'stage':
      return t(next.status === 'withdrawn' ? 'byStageWithdrawn' : 'byStage', { ours, theirs });
    case 'group_place':
      return t('byGroupPlace', { ours: placeText(ours), theirs: placeText(theirs) });
    case 'reached':
      return t('byReached', { ours: reachedText(row), theirs: reachedText(next) });
    case 'points':
      return t('byPoints', { ours, theirs, n: ours });
    case 'play_off_wins':
      return clauses(likeness(row, next), t('byPlayOffWins', { ours, theirs, playOff, n: ours }));
    case 'play_off_game_difference':
      return clauses(likeness(row, next), t('byPlayOffGames', { ours: signed(ours), theirs: signed(theirs), playOff }));
    default:
      return tiebreakReason(row, next, lead);
  }
}

/** Nothing while there is nothing to explain: before either has played, or while both are in a knockout.
 * @param {Standing} row @param {Standing} next @param {boolean} acrossGroups */
function reasonLevel(row, next, acrossGroups) {
  if ([row, next].every(({ status }) => status === 'disqualified')) return t('bothDisqualified');
  const hasPlayed = (/** @type {Standing} */ { won, drawn, lost }) => won + drawn + lost > 0;
  if (![row, next].some(hasPlayed) || row.reached?.outcome === 'open' || next.reached?.outcome === 'open') return '';
  const place = row.stages?.at(-1)?.rank;
  return acrossGroups && place ? t('samePlace', { place: placeText(place) }) : likeness(row, next);
}

/** @param {Standing} row @param {Standing | undefined} next @param {boolean} acrossGroups */
function reason(row, next, acrossGroups) {
  const { lead } = row;
  if (!lead || !next) return '';
  if (lead.by === 'seed') return clauses(likeness(row, next), t('bySeed'));
  if (lead.by === 'play_off_open') return clauses(likeness(row, next), t('playOffOpen'));
  return lead.by === 'level' ? reasonLevel(row, next, acrossGroups) : reasonAhead(row, next, lead);
}

/** A line to go under the row, or nothing. @param {Standing} row @param {Standing} [next]
 * @param {boolean} [acrossGroups] The standings are those of a whole event, and the row's stage has groups. */
export function leadText(row, next, acrossGroups = false) {
  const why = reason(row, next, acrossGroups);
  return why && t(row.rank === next?.rank ? 'level' : 'ahead', { why });
}

/** The same as a sentence that names the two teams, which are of one group.
 * @param {Standing} row @param {Standing} [next] */
export function leadSentence(row, next) {
  const why = reason(row, next, false);
  if (!why || !next) return '';
  const names = { team: isolated(row.team), next: isolated(next.team) };
  return t(row.rank === next.rank ? 'levelWith' : 'aheadOf', { ...names, why });
}
