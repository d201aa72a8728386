/* One group of one stage, drawn as its format calls for. */
import { h } from '../lib/dom.js';
import { t } from '../strings/contest.js';
import { reasonName } from '../strings/terms.js';
import { tabs } from '../ui/components.js';
import { pairingLine } from '../ui/matches.js';
import { drawBrackets } from './bracket.js';
import { entrant, forfeitLegend, winners } from './fixtures.js';
import { crossTable, standingsTable } from './standings.js';

/** @typedef {import('./fixtures.js').Current} Current */

/** With more teams a cross table is too wide to read, and rounds are listed as for a Swiss. */
const MOST_CROSSED = 24;

/** @param {Current[]} fixtures */
function fixtureList(fixtures) {
  const lines = fixtures.map((fixture) =>
    pairingLine({
      id: fixture.match,
      sides: [entrant(fixture, 0), entrant(fixture, 1)],
      won: winners(fixture),
      score: fixture.score?.join(' – ') ?? t('versus'),
      live: fixture.live,
      note: fixture.forfeit && fixture.score !== null && reasonName('forfeit'),
    }),
  );
  return h('div.card.lines', lines);
}

/** The round asked for, or else the first that is not over.
 * @param {Current[]} fixtures @param {number} asked @param {(round: number) => string} address */
function roundList(fixtures, asked, address) {
  const rounds = [...new Set(fixtures.map(({ round }) => round))];
  const present = fixtures.find(({ state }) => state === 'open' || state === 'ready')?.round ?? rounds.at(-1);
  const shown = rounds.includes(asked) ? asked : present;
  return h(
    'div.stack',
    tabs(rounds.map((n) => ({ label: t('round', { n }), href: address(n), current: n === shown }))),
    fixtureList(fixtures.filter(({ round }) => round === shown)),
  );
}

/** @param {Current[]} fixtures */
function playOffs(fixtures) {
  const extra = fixtures.filter(({ bracket }) => bracket === 'play_off');
  return [...new Set(extra.map(({ place }) => place ?? 0))].flatMap((n) => [
    h('h3', t('playOff', { n })),
    fixtureList(extra.filter(({ place }) => place === n)),
  ]);
}

/** @param {import('../lib/types.js').Table} table @param {Current[]} fixtures
 * @param {{round: number, address: (round: number) => string}} rounds Which round to list, and links to others. */
export function drawTable({ knockout, format, standings }, fixtures, { round, address }) {
  if (knockout) {
    const trees = drawBrackets(fixtures).flatMap(({ title, node }) => [title ? h('h3', title) : null, node]);
    const drawn = fixtures.filter(({ bracket }) => bracket !== 'play_off');
    return h('div.stack', trees, forfeitLegend(drawn), playOffs(fixtures));
  }
  if (!standings.length) return h('p.card.padded.muted', t('stageToCome'));
  const main = fixtures.filter(({ bracket }) => bracket === 'main');
  if (format === 'round_robin' && standings.length <= MOST_CROSSED)
    return h('div.stack', crossTable(standings, fixtures), forfeitLegend(main), playOffs(fixtures));
  const rounds = main.length > 0 && roundList(main, round, address);
  const ranking = standingsTable(standings, { points: true, brief: true });
  return h('div.swiss', h('div.stack', rounds, playOffs(fixtures)), ranking);
}
