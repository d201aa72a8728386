/* Standings, alone or as a cross table. */
import { h } from '../lib/dom.js';
import { href } from '../lib/router.js';
import { t } from '../strings/contest.js';
import { tiebreakName } from '../strings/terms.js';
import { badge, name, table, teamLink } from '../ui/components.js';
import { forfeitMark } from './fixtures.js';

/** @typedef {import('../lib/types.js').Standing} Standing */
/** @typedef {import('../ui/components.js').Column<Standing>} Column */

/** @param {string} title @param {Column['cell']} cell @returns {Column} */
const figure = (title, cell) => ({ title, cell, class: 'number' });

/** @param {Standing} row @param {number} [key] The number of the team's column in a cross table. */
function teamCell({ team, status, advances }, key) {
  const mark = advances && h('span.advances', { role: 'img', 'aria-label': t('advances'), title: t('advances') }, '▲');
  return h('div.team-cell', key && h('span.key', key), teamLink(team), mark, status !== 'active' && badge(status));
}

/** @param {Standing[]} [keyed] The rows of a cross table. @returns {Column[]} */
function leadingColumns(keyed) {
  return [
    { title: t('rank'), class: 'number rank', cell: (row) => row.rank },
    { title: t('team'), class: 'wide', cell: (row) => teamCell(row, keyed && keyed.indexOf(row) + 1) },
  ];
}

/** @returns {Column} */
const pointsColumn = () => ({ title: t('points'), class: 'number strong', cell: (row) => row.points });

/** @param {Standing[]} rows */
export function tiebreakColumns(rows) {
  return [...new Set(rows.flatMap((row) => Object.keys(row.tiebreaks)))].map((key) =>
    figure(tiebreakName(key), ({ tiebreaks: { [key]: value } }) => {
      const silent = value === undefined || (key === 'head_to_head' && value === 0);
      if (silent) return '–';
      return key === 'game_difference' && value > 0 ? `+${value}` : value;
    }),
  );
}

/** @param {Standing[]} rows @param {{points: boolean, brief?: boolean}} options `brief` leaves out the schools. */
export function standingsTable(rows, { points, brief }) {
  /** @type {Column} */
  const school = { title: t('school'), class: 'wide slight optional', cell: (row) => name(row.school) };
  const columns = [
    ...leadingColumns(),
    ...(!brief && rows.some((row) => row.school) ? [school] : []),
    ...(points ? [pointsColumn()] : []),
    figure(t('matchRecord'), (row) => `${row.won}–${row.drawn}–${row.lost}`),
    figure(t('gameRecord'), (row) => `${row.games_won}–${row.games_lost}`),
    ...tiebreakColumns(rows),
  ];
  return table(t('standings'), columns, rows);
}

/** A match from one team's point of view. @param {import('./fixtures.js').Current} fixture @param {string} team */
function meeting(fixture, team) {
  const { a, b, score, match, winner, live } = fixture;
  if (!score) return h('span.meeting.muted', '·');
  const text = (team === a ? score : [...score].reverse()).join('–');
  const outcome = winner && (winner === team ? 'winner' : 'loser');
  const attributes = { href: href(`/matches/${match}`), class: outcome, 'data-live': live };
  return h('a.meeting', { ...attributes, title: `${team} ${text} ${team === a ? b : a}` }, text, forfeitMark(fixture));
}

/** @param {Standing[]} rows @param {import('./fixtures.js').Current[]} fixtures */
export function crossTable(rows, fixtures) {
  /** @type {Map<string, typeof fixtures>} */
  const meetings = new Map();
  const keyOf = (/** @type {unknown[]} */ ...teams) => JSON.stringify(teams.sort());
  for (const fixture of fixtures.filter(({ bracket }) => bracket === 'main')) {
    const key = keyOf(fixture.a, fixture.b);
    meetings.set(key, [...(meetings.get(key) ?? []), fixture]);
  }
  /** @type {Column[]} */
  const opponents = rows.map((other, i) => ({
    title: h('span.key', i + 1),
    hint: other.team,
    class: 'number cross',
    cell: (row) =>
      row === other ? h('span.self') : meetings.get(keyOf(row.team, other.team))?.map((f) => meeting(f, row.team)),
  }));
  const columns = [...leadingColumns(rows), pointsColumn(), ...opponents, ...tiebreakColumns(rows)];
  return table(t('crossTable'), columns, rows);
}
