/* How long each move took: one side's bars rise and the other's hang. */
import { sideMark } from '../boards/stage.js';
import { h, svg } from '../lib/dom.js';
import { durationText } from '../lib/format.js';
import { noteText, t } from '../strings/game.js';
import { sideName } from '../strings/terms.js';
import { name } from '../ui/components.js';
import { moverOf } from '../watch/game.js';

const HALF = 40;
const LEAST_COLUMNS = 40;
const MOST_NOTES = 12;

/** @param {import('../lib/types.js').Game} game @param {string[]} sides The upper first. */
export function timeUsed(game, sides) {
  const turns = game.moves.map((move) => ({ ply: move.ply, side: moverOf(game, move.ply), ms: move.spent_ms ?? 0 }));
  const longest = Math.max(1, ...turns.map(({ ms }) => ms));
  const bars = turns.map(({ ply, side, ms }) => {
    const height = 1 + (ms / longest) * (HALF - 1);
    const box = { class: side, x: ply - 1, y: side === sides[0] ? HALF - height : HALF, width: 1.4, height };
    return svg('rect', box, svg('title', `${t('ply', { n: ply })}: ${durationText(ms)}`));
  });
  const total = (/** @type {string} */ side) => {
    const own = turns.filter((turn) => turn.side === side).map(({ ms }) => ms);
    const figures = { total: durationText(own.reduce((x, y) => x + y, 0)), most: durationText(Math.max(0, ...own)) };
    return h('p.total', sideMark(side), name(game.players[side] ?? ''), h('span.muted', t('timeTotal', figures)));
  };
  const viewBox = `0 0 ${Math.max(turns.length + 1, LEAST_COLUMNS)} ${2 * HALF}`;
  const notes = (game.clock_notes ?? []).map(({ after_ply, kind, side, ms }) =>
    h('li', t('note', { n: after_ply, what: noteText(kind, { side: sideName(side ?? ''), time: durationText(ms) }) })),
  );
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
