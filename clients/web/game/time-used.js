/* How long each turn took: one side's bars rise and the other's hang. */
import { sideAttributes, sideMark } from '../boards/sides.js';
import { sideName } from '../games/registry.js';
import { h, svg } from '../lib/dom.js';
import { durationText } from '../lib/format.js';
import { noteText, t } from '../strings/game.js';
import { name } from '../ui/components.js';
import { playerName } from './players.js';
import { turnsOf } from './turns.js';

const HALF = 40;
const LEAST_COLUMNS = 40;
const MOST_NOTES = 12;

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((x, y) => x + y, 0);

/** @param {import('../lib/types.js').Game} game @param {string[]} sides The upper first. */
export function timeUsed(game, sides) {
  const { rules } = game;
  const turns = turnsOf(game).map(({ side, moves }) => ({
    side,
    plies: moves.map(({ ply }) => ply).join(', '),
    ms: sum(moves.map(({ spent_ms }) => spent_ms ?? 0)),
  }));
  const longest = Math.max(1, ...turns.map(({ ms }) => ms));
  const bars = turns.map(({ side, plies, ms }, i) => {
    const height = 1 + (ms / longest) * (HALF - 1);
    const y = side === sides[0] ? HALF - height : HALF;
    const box = { ...sideAttributes(rules, side), x: i, y, width: 1.4, height };
    return svg('rect', box, svg('title', `${t('ply', { n: plies })}: ${durationText(ms)}`));
  });
  const total = (/** @type {string} */ side) => {
    const own = turns.filter((turn) => turn.side === side).map(({ ms }) => ms);
    const figures = t('timeTotal', { total: durationText(sum(own)), most: durationText(Math.max(0, ...own)) });
    const player = playerName(game, game.players[side] ?? '');
    return h('p.total', sideMark(rules, side), name(player), h('span.muted', figures));
  };
  const viewBox = `0 0 ${Math.max(turns.length + 1, LEAST_COLUMNS)} ${2 * HALF}`;
  const notes = (game.clock_notes ?? []).map(({ after_ply, kind, side, ms }) => {
    const what = noteText(kind, { side: sideName(rules, side ?? ''), time: durationText(ms) });
    return h('li', t('note', { n: after_ply, what }));
  });
  return h(
    'div.card.padded.stack',
    total(sides[0]),
    svg('svg.time-chart', { viewBox, preserveAspectRatio: 'none', role: 'img', 'aria-label': t('timeUsed') }, bars),
    total(sides[1]),
    notes.length > MOST_NOTES
      ? h('details', h('summary', t('notes', { n: notes.length })), h('ul.notes', notes))
      : notes.length > 0 && h('ul.notes', notes),
  );
}
