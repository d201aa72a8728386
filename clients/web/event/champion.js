/* The winner of an event, and why, wherever the tables would suggest another. */
import { h } from '../lib/dom.js';
import { isolated } from '../lib/isolated.js';
import { t as contest } from '../strings/contest.js';
import { t } from '../strings/ranking.js';
import { teamLink } from '../ui/components.js';
import { resultNote } from './marks.js';
import { FINALS, leadSentence, reachedText } from './ranking.js';

/** @typedef {import('../lib/types.js').Contest} Contest */
/** @typedef {import('../lib/types.js').Standing} Standing */
/** @typedef {import('../lib/types.js').Table} Table */

/** Nothing until a tournament is over, or if its first place is shared. @param {Contest} event */
function championOf({ state, stages, standings }) {
  const first = state === 'finished' && stages.length ? standings.filter(({ rank }) => rank === 1) : [];
  return first.length === 1 ? first[0] : undefined;
}

/** The disqualified teams that the tables show as doing better. @param {Contest} event @param {Standing} champion */
function displacedNotes({ standings }, champion) {
  const didBetter = (/** @type {Standing} */ { reached, points }) => {
    if (!reached) return points >= champion.points;
    if (!FINALS.includes(reached.title.kind)) return false;
    return ['won', 'unopposed'].includes(reached.outcome) || !FINALS.includes(champion.reached?.title.kind ?? '');
  };
  return standings
    .filter((row) => row.status === 'disqualified' && row.stage === champion.stage && didBetter(row))
    .map((row) => {
      const feat = reachedText(row) || t('hadPoints', { n: row.points });
      return h('p', t('displaced', { team: isolated(row.team), feat }));
    });
}

/** If the champion had no opponent in its last match: that, and the result that left the other side empty.
 * @param {Standing} champion @param {Table['fixtures']} fixtures */
function unopposedNotes(champion, fixtures) {
  if (champion.reached?.outcome !== 'unopposed') return [];
  const last = fixtures.filter(({ bracket, winner }) => bracket !== 'play_off' && winner === champion.team).at(-1);
  const source = fixtures[last?.from.find(({ empty }) => empty)?.fixture ?? -1];
  const note = h('p', t('unopposed', { team: isolated(champion.team), feat: reachedText(champion) }));
  return source?.marks.length ? [note, resultNote(source)] : [note];
}

/** "Winner X". Nothing if there is none. @param {Contest} event */
export function championLine(event) {
  const champion = championOf(event);
  return champion && h('p.champion', h('span', contest('champion')), teamLink(champion.team));
}

/** What a reader of the last table needs, to see why that team won. @param {Contest} event @param {Table[]} tables */
export function championNotes(event, tables) {
  const champion = championOf(event);
  if (!champion) return [];
  const { knockout, fixtures } = tables[tables.length - 1];
  const finals = fixtures.filter(({ title, marks }) => knockout && FINALS.includes(title.kind) && marks.length);
  const isPlain = ['points', 'reached', 'stage', 'disqualified', 'annulled'].includes(champion.lead?.by ?? 'points');
  const lead = isPlain ? [] : [h('p', leadSentence(champion, event.standings[1]))];
  return [displacedNotes(event, champion), unopposedNotes(champion, fixtures), finals.map(resultNote), lead].flat();
}

/** Both together. @param {Contest} event @param {Table[]} tables */
export function championCard(event, tables) {
  const line = championLine(event);
  return line && h('div.champion-card', line, championNotes(event, tables));
}
