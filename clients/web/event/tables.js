/* One group of one stage, drawn as its format calls for. */
import { h } from '../lib/dom.js';
import { t } from '../strings/contest.js';
import { tabs } from '../ui/components.js';
import { roundHeading } from '../ui/match-names.js';
import { drawBrackets } from './bracket.js';
import { signLegend } from './marks.js';
import { roundFolds, roundLines } from './rounds.js';
import { isUnfinished, roundName, roundsOf } from './schedule.js';
import { crossTable, standingsTable } from './standings.js';

/** @typedef {import('./fixtures.js').Current} Current */
/** @typedef {import('./rounds.js').Round} Round */

/** With more teams a cross table is too wide to read, and rounds are listed as for a Swiss. */
const MOST_CROSSED = 24;

/** The round asked for, or else the first that is not over.
 * @param {Round[]} rounds @param {number} asked @param {(round: number) => string} address */
function roundTabs(rounds, asked, address) {
  const shown = rounds.find(({ wave }) => wave === asked) ?? rounds.find(isUnfinished) ?? rounds.at(-1);
  const links = rounds.map((round) => {
    return { label: roundName(round, roundHeading), href: address(round.wave), current: round === shown };
  });
  return shown && h('div.stack', tabs(links), h('div.card.lines', roundLines(shown)));
}

/** @param {import('../lib/types.js').Table} table @param {Current[]} fixtures */
function playOffs(table, fixtures) {
  const extra = fixtures.filter(({ bracket }) => bracket === 'play_off');
  return [...new Set(extra.map(({ place }) => place))].flatMap((place) => {
    const own = extra.filter((fixture) => fixture.place === place);
    return [h('h3', roundHeading(own[0])), h('div.card.lines', roundsOf([table], () => own).flatMap(roundLines))];
  });
}

/** @param {import('../lib/types.js').Table} table @param {Current[]} fixtures
 * @param {{round: number, address: (round: number) => string}} rounds Which round to list, and links to others. */
export function drawTable(table, fixtures, { round, address }) {
  const { knockout, format, standings } = table;
  if (knockout) {
    const trees = drawBrackets(fixtures).flatMap(({ title, node }) => [title ? h('h3', title) : null, node]);
    const drawn = fixtures.filter(({ bracket }) => bracket !== 'play_off');
    return h('div.stack', trees, signLegend(drawn), playOffs(table, fixtures));
  }
  if (!standings.length) return h('p.card.padded.muted', t('stageToCome'));
  const main = fixtures.filter(({ bracket }) => bracket === 'main');
  const rounds = roundsOf([table], () => main);
  if (format === 'round_robin' && standings.length <= MOST_CROSSED) {
    const folds = roundFolds(rounds, roundHeading);
    return h('div.stack', crossTable(standings, fixtures), signLegend(main), folds, playOffs(table, fixtures));
  }
  const ranking = standingsTable(standings, { points: true, brief: true });
  return h('div.swiss', h('div.stack', roundTabs(rounds, round, address), playOffs(table, fixtures)), ranking);
}
