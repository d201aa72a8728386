/* A ladder's ratings, and the state of a sequential test. */
import { h } from '../lib/dom.js';
import { dateText } from '../lib/format.js';
import { isolated } from '../lib/isolated.js';
import { t } from '../strings/series.js';
import { badge, facts, name, notice, section, table, teamLink } from '../ui/components.js';
import { spreadsheetLinks } from '../ui/spreadsheet-links.js';
import { isOver } from '../watch/game.js';

/** @typedef {{elo: number | null, elo_low: number | null, elo_high: number | null}} Rating Null is infinite. */
/** @typedef {Rating & {wins: number, draws: number, losses: number}} Results */
/**
 * @typedef {Results & {agent: string | null, lost_on_time: number, last_at: string, provisional: boolean,
 *   ranked: boolean}} Version
 */
/** @typedef {{rank: number, team: string, status: string, history: Version[]}} Rated */
/** @typedef {{row: Rated, version?: Version}} Line */
/**
 * @typedef {Results & {elo0: number, elo1: number, llr: number, llr_low: number, llr_high: number,
 *   verdict: 'elo0' | 'elo1' | null, luck_removed?: Rating | null}} Test
 */
/**
 * @typedef {{id: number, state: string, teams: string[], standings: Rated[], sprt?: Test, ranking?: string,
 *   min_games?: number, finishes_at?: string | null}} Series
 */

/** @param {{format: string}} event */
export function isSeries({ format }) {
  return format === 'ladder' || format === 'sprt';
}

/** @param {number} elo */
function signed(elo) {
  return Math.round(elo) < 0 ? `−${-Math.round(elo)}` : `+${Math.round(elo)}`;
}

/** @param {Rating} rating */
function interval({ elo_low: low, elo_high: high }) {
  return `${low === null ? '−∞' : signed(low)} … ${high === null ? '+∞' : signed(high)}`;
}

/** @param {Rating} rating */
function lead(rating) {
  return [rating.elo !== null && `${t('elo')} ${signed(rating.elo)}`, `${t('interval')} ${interval(rating)}`];
}

/** @param {Test} test @param {string[]} teams @param {boolean} over */
function testCard(test, [a, b], over) {
  const { wins, draws, losses, llr, llr_low: low, llr_high: high, verdict } = test;
  const ratio = t('ratio', { llr: llr.toFixed(2) });
  const scale = [t('fails', { llr: low.toFixed(2) }), ratio, t('passes', { llr: high.toFixed(2) })];
  const words = t(verdict ?? (over ? 'inconclusive' : 'undecided'), { elo0: test.elo0, elo1: test.elo1 });
  return section(
    t('question', { a: isolated(a), b: isolated(b) }),
    h(
      'div.card.padded.stack.sprt',
      notice(verdict === 'elo1' ? 'good' : 'plain', words),
      facts(t('score', { wins, draws, losses }), ...lead(test)),
      test.luck_removed && facts(t('luckRemoved'), ...lead(test.luck_removed)),
      h('meter', { min: low, max: high, value: llr, 'aria-label': ratio }),
      h('p.muted.bounds', scale.map((label) => h('span', label))),
    ),
  );
}

/** @param {string} title @param {(version: Version) => import('../lib/dom.js').Child} cell @param {string} [kind]
 * @returns {import('../ui/components.js').Column<Line>} */
function column(title, cell, kind = 'number') {
  return { title, class: kind, cell: ({ version }) => version && cell(version) };
}

/** @param {string} label @param {Line[]} lines @param {{ranked: boolean, byProof: boolean}} options */
function versionTable(label, lines, { ranked, byProof }) {
  const counts = /** @type {const} */ (['wins', 'draws', 'losses', 'lost_on_time']);
  /** @type {import('../ui/components.js').Column<Line>[]} */
  const columns = [
    { title: t('rank'), class: 'number', cell: ({ row, version }) => version && row.rank },
    {
      title: t('team'),
      class: 'wide strong',
      cell: ({ row, version }) => [
        teamLink(row.team),
        row.status !== 'active' && badge(row.status),
        version?.provisional && badge('provisional'),
      ],
    },
    ...(byProof ? [column(t('proved'), ({ elo_low: low }) => signed(low ?? 0), 'number strong')] : []),
    column(t('elo'), ({ elo }) => signed(elo ?? 0), byProof ? 'number' : 'number strong'),
    column(t('interval'), interval),
    ...counts.map((key) => column(t(key), (version) => version[key])),
    column(t('agent'), ({ agent }) => name(agent ?? t('earlier')), 'agent'),
    column(t('lastPlayed'), (version) => dateText(version.last_at)),
  ];
  return section(label, table(label, columns.slice(ranked ? 0 : 1), lines));
}

/** @param {Series} series */
function finishNotice({ state, sprt, finishes_at: time }) {
  if (sprt || state === 'cancelled') return null;
  if (state === 'finished') return notice('good', t('final'));
  return time && notice('plain', t('finishesAt', { time: dateText(time) }));
}

/** @param {import('../lib/types.js').Contest} contest */
export function seriesStandings(contest) {
  const series = /** @type {Series} */ (/** @type {unknown} */ (contest));
  const { id, teams, standings, sprt } = series;
  const byProof = series.ranking === 'proved';
  const hint = byProof ? t('provedHint', { n: series.min_games ?? 0 }) : t('ratingsHint');
  const counted = standings.map((row) => ({ row, version: row.history.find(({ ranked }) => ranked) }));
  const versions = standings
    .filter(({ history }) => history.length > 1)
    .flatMap((row) => row.history.map((version) => ({ row, version })).reverse());
  return [
    sprt && testCard(sprt, teams, isOver(contest)),
    finishNotice(series),
    h('div.stack', versionTable(t('ratings'), counted, { ranked: true, byProof }), h('p.muted', hint)),
    versions.length > 0 && versionTable(t('history'), versions, { ranked: false, byProof }),
    h('div.actions', spreadsheetLinks(t('ratingsFile'), `/events/${id}/standings`)),
  ];
}
