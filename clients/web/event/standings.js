/* Standings, alone or as a cross table. */
import { h } from '../lib/dom.js';
import { href } from '../lib/router.js';
import { t } from '../strings/contest.js';
import { t as ranking } from '../strings/ranking.js';
import { tiebreakName } from '../strings/terms.js';
import { badge, name, table, teamLink } from '../ui/components.js';
import { signs } from './marks.js';
import { leadSentence, leadText, placeText, reachedText, signed } from './ranking.js';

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

/** The rank, the team, and its school if any has one. @param {Standing[]} rows @returns {Column[]} */
export function nameColumns(rows) {
  /** @type {Column} */
  const school = { title: t('school'), class: 'wide slight optional', cell: (row) => name(row.school) };
  return rows.some((row) => row.school) ? [...leadingColumns(), school] : leadingColumns();
}

/** @param {{won: number, drawn: number, lost: number}} record */
export const recordText = ({ won, drawn, lost }) => `${won}–${drawn}–${lost}`;

/** "Went out in the semi-final". Empty outside a knockout. @param {Standing} row */
export const howFar = (row) => reachedText(row).replace(/^./, (first) => first.toUpperCase());

/** Head to head and a play-off give a place among the level teams, or 0. @param {Standing[]} rows */
function tiebreakColumns(rows) {
  return [...new Set(rows.flatMap((row) => Object.keys(row.tiebreaks)))].map((key) =>
    figure(tiebreakName(key), ({ tiebreaks: { [key]: value } }) => {
      if (key === 'head_to_head' || key === 'play_off') return value ? placeText(value) : '–';
      return key === 'game_difference' ? signed(value) : value;
    }),
  );
}

/** Puts each sentence that is not empty under its row. @param {HTMLElement} node A table. @param {string[]} leads */
export function addLeads(node, leads) {
  node.querySelectorAll('tbody tr').forEach((line, i) => {
    const rest = h('td', { colspan: line.children.length - 1 }, h('span', leads[i]));
    if (leads[i]) line.after(h('tr.lead', h('td'), rest));
  });
  return node;
}

/** A glance at the points does not explain its lead. @param {Standing} row */
const isClose = ({ lead }) => lead?.by !== 'points';

/** @param {Standing[]} rows @param {boolean} points @returns {Column[]} */
function resultColumns(rows, points) {
  const games = figure(t('gameRecord'), (row) => `${row.games_won}–${row.games_lost}`);
  return [
    points ? pointsColumn() : { title: ranking('howFar'), class: 'how-far', cell: howFar },
    figure(t('matchRecord'), recordText),
    { ...games, class: points ? 'number' : 'number optional' },
    ...tiebreakColumns(rows),
  ];
}

/** Of one group. @param {Standing[]} rows
 * @param {{points: boolean, brief?: boolean}} options `brief` leaves out the schools, and the plainest reasons. */
export function standingsTable(rows, { points, brief }) {
  const columns = [...(brief ? leadingColumns() : nameColumns(rows)), ...resultColumns(rows, points)];
  const leads = rows.map((row, i) => (brief && !isClose(row) ? '' : leadText(row, rows[i + 1])));
  return addLeads(table(t('standings'), columns, rows), leads);
}

/** Some rows of a group, each on one line. @param {Standing[]} rows @param {boolean} knockout */
export function slideStandings(rows, knockout) {
  const columns = [...(knockout ? nameColumns(rows) : leadingColumns()), ...resultColumns(rows, !knockout)];
  return table(t('standings'), columns, rows);
}

/** A match from one team's point of view. @param {import('./fixtures.js').Current} fixture @param {string} team */
function meeting(fixture, team) {
  const { a, b, score, match, winner, live, marks } = fixture;
  if (!score) return h('span.meeting.muted', '·');
  const text = (team === a ? score : [...score].reverse()).join('–');
  const outcome = winner && (winner === team ? 'winner' : 'loser');
  const attributes = { href: href(`/matches/${match}`), class: outcome, 'data-live': live };
  const shown = marks.includes('annulled') ? h('s', text) : text;
  return h('a.meeting', { ...attributes, title: `${team} ${text} ${team === a ? b : a}` }, shown, signs(marks));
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
  const notes = rows.map((row, i) => isClose(row) && leadSentence(row, rows[i + 1])).filter(Boolean);
  return h('div.cross-table', table(t('crossTable'), columns, rows), notes.map((note) => h('p.result-note', note)));
}
