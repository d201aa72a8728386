/* Knockouts, drawn as trees that grow to the left from their last match. */
import { h, svg } from '../lib/dom.js';
import { href } from '../lib/router.js';
import { t } from '../strings/contest.js';
import { scroller } from '../ui/components.js';
import { entrant, forfeitMark, winners } from './fixtures.js';

/** @typedef {import('./fixtures.js').Current} Current */
/** @typedef {import('../lib/types.js').Source} Source */
/** @typedef {{index: number, column: number, row: number, feeders: Place[]}} Place */

/** A knockout of more matches may use the whole of a wide screen. */
const MOST_IN_PAGE = 64;

/** A bye is drawn as no match: the team appears where it first plays. @param {Current} fixture */
const isPlayed = (fixture) => fixture.from.every(({ empty }) => !empty);

/** @param {Current} fixture */
const treeOf = ({ bracket }) => (bracket === 'final' ? 'main' : bracket);

/** Follows a side back through byes, to the match or the draw that really fills it.
 * @param {Current[]} fixtures @param {Source} source @returns {Source} */
function throughByes(fixtures, source) {
  const before = source.kind === 'winner' ? fixtures[source.fixture ?? 0] : null;
  const real = before && !isPlayed(before) && before.from.find(({ empty }) => !empty);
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

/** @param {Current} fixture @param {number} toGo Rounds after this one. @param {boolean} double */
function roundTitle({ bracket, round, if_needed }, toGo, double) {
  if (bracket === 'final' && if_needed) return t('ifNeeded');
  if (bracket === 'final') return t(round > 1 ? 'grandFinalAgain' : 'grandFinal');
  if (bracket === 'third_place') return t(bracket);
  const named = double ? undefined : /** @type {const} */ (['final', 'semiFinals', 'quarterFinals'])[toGo];
  return named ? t(named) : t('round', { n: round });
}

/** @param {Current} fixture @param {Place} place @param {(index: number) => number} numberOf */
function card(fixture, { index, column, row }, numberOf) {
  const sides = winners(fixture).map((won, side) => {
    const score = h('b', fixture.score?.[side], forfeitMark(fixture));
    return h('span.entrant', { class: won && 'winner' }, entrant(fixture, side, numberOf), score);
  });
  const attributes = {
    href: fixture.match && href(`/matches/${fixture.match}`),
    style: { '--column': column, '--row': row },
    'data-live': fixture.live,
    'data-decided': fixture.winner !== null,
  };
  return h(fixture.match ? 'a.fixture' : 'div.fixture', attributes, h('small', numberOf(index)), sides);
}

/** From the middle of each feeder to the middle of its match, in columns and rows. @param {Place[]} places */
function connectors(places) {
  const lines = places.flatMap(({ column, row, feeders }) =>
    feeders.map((from) => `M${from.column + 0.5} ${from.row + 0.5}H${column}V${row + 0.5}h0.5`),
  );
  return svg('path', { d: lines.join('') });
}

/** The trees of a knockout: its main one, and those for losers and for third place if it has them.
 * @param {Current[]} all @returns {{title: string, rows: number, node: HTMLElement}[]} */
export function drawBrackets(all) {
  const fixtures = all.map((fixture) => ({ ...fixture, from: fixture.from.map((from) => throughByes(all, from)) }));
  const played = [...all.keys()].filter((index) => isPlayed(all[index]));
  const numberOf = (/** @type {number} */ index) => played.indexOf(index) + 1;
  const double = all.some(({ bracket }) => bracket === 'final');
  const orderOf = (/** @type {Current} */ { bracket, round }) => (bracket === 'final' ? all.length : 0) + round;

  return /** @type {const} */ (['main', 'losers', 'third_place']).flatMap((tree) => {
    const members = played.filter((index) => treeOf(all[index]) === tree);
    if (!members.length) return [];
    const rounds = new Map(members.map((index) => [orderOf(all[index]), all[index]]));
    const orders = [...rounds.keys()].sort((x, y) => x - y);
    const { places, rows } = layOut(fixtures, members, (fixture) => orders.indexOf(orderOf(fixture)));
    const titles = orders.map((order, i) =>
      h('span', roundTitle(/** @type {Current} */ (rounds.get(order)), orders.length - 1 - i, double)),
    );
    const lines = { viewBox: `0 0 ${orders.length} ${rows}`, preserveAspectRatio: 'none', 'aria-hidden': 'true' };
    const cards = places.map((place) => card(fixtures[place.index], place, numberOf));
    const drawn = h(
      'div.bracket',
      { style: { '--columns': orders.length, '--rows': rows } },
      h('div.round-titles', titles),
      h('div.tree', svg('svg', lines, connectors(places)), cards),
    );
    const title = double ? t(tree) : '';
    const node = scroller(title || t('bracket'), drawn);
    node.classList.toggle('vast', played.length > MOST_IN_PAGE);
    return { title, rows, node };
  });
}
