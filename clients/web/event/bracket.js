/* Knockouts, drawn as trees that grow to the left from their last match. */
import { h, svg } from '../lib/dom.js';
import { href } from '../lib/router.js';
import { t } from '../strings/contest.js';
import { scroller } from '../ui/components.js';
import { fixtureName, roundHeading } from '../ui/match-names.js';
import { entrant, winners } from './fixtures.js';
import { signs } from './marks.js';
import { isBye } from './schedule.js';

/** @typedef {import('./fixtures.js').Current} Current */
/** @typedef {import('../lib/types.js').Source} Source */
/** @typedef {{index: number, column: number, row: number, feeders: Place[]}} Place */

/** A knockout of more matches may use the whole of a wide screen. */
const MOST_IN_PAGE = 64;
/** How far the match for third place stands below the final. */
const THIRD_PLACE_ROWS = 1.25;

/** @param {Current} fixture */
const treeOf = ({ bracket }) => (bracket === 'final' ? 'main' : bracket);

/** Follows a side back through byes, to the match or the draw that really fills it.
 * @param {Current[]} fixtures @param {Source} source @returns {Source} */
function throughByes(fixtures, source) {
  const before = source.kind === 'winner' ? fixtures[source.fixture ?? 0] : null;
  const real = before && isBye(before) && before.from.find(({ empty }) => !empty);
  return real ? throughByes(fixtures, real) : source;
}

/** Each match with no feeder takes the next row, and each other stands midway between its feeders.
 * @param {Current[]} fixtures @param {number[]} members @param {(fixture: Current) => number} columnOf */
function layOut(fixtures, members, columnOf) {
  /** @type {Map<number, Place>} */
  const places = new Map();
  let rows = 0;

  /** @param {number} index @returns {Place} */
  function place(index) {
    const sources = fixtures[index].from.filter(({ kind }) => kind === 'winner').map(({ fixture = -1 }) => fixture);
    const feeders = sources.filter((source) => members.includes(source) && !places.has(source)).map(place);
    const row = feeders.length ? feeders.reduce((sum, feeder) => sum + feeder.row, 0) / feeders.length : rows++;
    const placed = { index, column: columnOf(fixtures[index]), row, feeders };
    places.set(index, placed);
    return placed;
  }

  const lastFirst = [...members].sort((x, y) => columnOf(fixtures[y]) - columnOf(fixtures[x]));
  for (const index of lastFirst) if (!places.has(index)) place(index);
  return { places: [...places.values()].sort((x, y) => x.column - y.column || x.row - y.row), rows };
}

/** @param {Current[]} fixtures @param {Place} place */
function card(fixtures, { index, column, row }) {
  const fixture = fixtures[index];
  const sides = winners(fixture).map((won, side) => {
    const marks = fixture.marks.filter((mark) => mark !== 'disqualified' || fixture.disqualified[side]);
    const team = entrant(fixture, side, fixtures);
    team.classList.toggle('disqualified', fixture.disqualified[side]);
    return h('span.entrant', { class: won && 'winner' }, team, h('b', fixture.score?.[side], signs(marks)));
  });
  const attributes = {
    href: fixture.match && href(`/matches/${fixture.match}`),
    style: { '--column': column, '--row': row },
    'data-live': fixture.live,
    'data-decided': fixture.winner !== null,
  };
  const label = h(
    'small',
    h('span.name', fixtureName(fixture, fixtures)),
    fixture.match && h('span', t('matchNumber', { n: fixture.match })),
  );
  return h(fixture.match ? 'a.fixture' : 'div.fixture', attributes, label, sides);
}

/** From the middle of each feeder to the middle of its match, in columns and rows. @param {Place[]} places */
function connectors(places) {
  const lines = places.flatMap(({ column, row, feeders }) =>
    feeders.map((from) => `M${from.column + 0.5} ${from.row + 0.5}H${column}V${row + 0.5}h0.5`),
  );
  return svg('path', { d: lines.join('') });
}

/** @param {Current} fixture */
const orderOf = ({ bracket, round }) => (bracket === 'final' ? 1000 : 0) + round;

/** @param {Current[]} fixtures @param {number[]} members */
function layOutRounds(fixtures, members) {
  const rounds = new Map(members.map((index) => [orderOf(fixtures[index]), fixtures[index]]));
  const orders = [...rounds.keys()].sort((x, y) => x - y);
  const { places, rows } = layOut(fixtures, members, (fixture) => orders.indexOf(orderOf(fixture)));
  return { places, rows, rounds: orders.map((order) => /** @type {Current} */ (rounds.get(order))) };
}

/** Leaves out the first rounds, as far as they are over, until it has no more than so many rows.
 * @param {Current[]} fixtures @param {number[]} members @param {number} mostRows
 * @returns {ReturnType<typeof layOutRounds>} */
function layOutLastRounds(fixtures, members, mostRows) {
  const tree = layOutRounds(fixtures, members);
  const first = tree.places.filter(({ column }) => column === 0).map(({ index }) => index);
  if (tree.rows <= mostRows || first.some((index) => fixtures[index].state !== 'finished')) return tree;
  return layOutLastRounds(fixtures, members.filter((index) => !first.includes(index)), mostRows);
}

/** The last column has the winner above the final, and the match for third place below it.
 * @param {Current[]} fixtures @param {ReturnType<typeof layOutRounds>} tree
 * @param {{third?: number, winner?: HTMLElement}} extras */
function drawTree(fixtures, { places, rounds }, { third, winner }) {
  const { column, row: finalRow } = places[places.length - 1];
  const below = third === undefined ? [] : [{ index: third, column, row: finalRow + THIRD_PLACE_ROWS, feeders: [] }];
  const all = [...places, ...below];
  const shift = winner ? Math.max(0, 1 - finalRow) : 0;
  for (const place of all) place.row += shift;
  const rows = Math.max(...all.map(({ row }) => row)) + 1;
  const lines = { viewBox: `0 0 ${rounds.length} ${rows}`, preserveAspectRatio: 'none', 'aria-hidden': 'true' };
  const drawn = h(
    'div.bracket',
    { style: { '--columns': rounds.length, '--rows': rows } },
    h('div.round-titles', rounds.map((round) => h('span', round.if_needed ? t('ifNeeded') : roundHeading(round)))),
    h(
      'div.tree',
      svg('svg', lines, connectors(places)),
      all.map((place) => card(fixtures, place)),
      winner && h('div.tree-winner', { style: { '--column': column, '--row': finalRow + shift - 1 } }, winner),
    ),
  );
  return { rows, drawn };
}

/** The trees of a knockout: its main one, and that of the losers if it has one.
 * @param {Current[]} all @param {{winner?: HTMLElement, mostRows?: number}} [options] For a slide.
 * @returns {{title: string, rows: number, node: HTMLElement}[]} */
export function drawBrackets(all, { winner, mostRows = Infinity } = {}) {
  const fixtures = all.map((fixture) => ({ ...fixture, from: fixture.from.map((from) => throughByes(all, from)) }));
  // A bye is drawn as no match: the team appears where it first plays.
  const played = [...all.keys()].filter((index) => !isBye(all[index]));
  const double = all.some(({ bracket }) => bracket === 'final');
  const third = played.find((index) => all[index].bracket === 'third_place');

  return /** @type {const} */ (['main', 'losers']).flatMap((name) => {
    const members = played.filter((index) => treeOf(all[index]) === name);
    if (!members.length) return [];
    const tree = layOutLastRounds(fixtures, members, mostRows);
    const { rows, drawn } = drawTree(fixtures, tree, name === 'main' ? { third, winner } : {});
    drawn.classList.toggle('double', double);
    const title = double ? t(name) : '';
    const node = scroller(title || t('bracket'), drawn);
    node.classList.toggle('vast', played.length > MOST_IN_PAGE);
    return { title, rows, node };
  });
}
