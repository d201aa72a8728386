/* A board between its two players' bars, with their clocks and the die. */
import { fill, h, patch, set } from '../lib/dom.js';
import { clockText } from '../lib/format.js';
import { t } from '../strings/game.js';
import { sideName, stateName } from '../strings/terms.js';
import { name, teamLink } from '../ui/components.js';
import { clockOf, frameAt, isOver } from '../watch/game.js';
import { createBoard } from './board.js';
import { drawDie } from './die.js';

/** @typedef {import('../lib/types.js').Game} Game */
/** @typedef {Partial<import('./board.js').View> & Company} Extras */
/** @typedef {{match?: import('../lib/types.js').Match, names?: Record<string, string>}} Company `names` is by side. */

/** With more pieces than this to choose from, marks would only be noise. */
const MOST_MARKED = 3;
const SHORT_OF_TIME_MS = 10000;
/** The least time between two live positions, and between two that are several moves apart. */
const STEP_MS = 250;
const LEAP_MS = 1000;

/** The shape and colour of a side. @param {string} side */
export function sideMark(side) {
  return h('span.side-mark', { class: side, role: 'img', 'aria-label': sideName(side), title: sideName(side) });
}

/** @param {boolean} linked */
function createBar(linked) {
  const who = h('div.who');
  const clock = h('span.clock', { role: 'timer' });
  const node = h('div.bar', who, clock);

  /** @param {Game} game @param {number} ply @param {string} side @param {Company} company */
  function show(game, ply, side, { match, names }) {
    const team = names?.[side] ?? game.players[side];
    const ended = isOver(game) && ply === game.moves.length;
    const next = frameAt(game, ply)?.next;
    const toMove = !ended && next?.side === side;
    set(node, { 'data-side': side, 'data-to-move': toMove });
    patch(
      who,
      sideMark(side),
      team && linked && game.id ? teamLink(team) : name(team ?? sideName(side)),
      match && h('span.wins', { title: t('gamesWon') }, match.score[match.a === team ? 0 : 1]),
      h('span.turn', toMove && next.die ? drawDie(next.die) : ended && game.winner === side && h('b.won', t('won'))),
    );
  }

  /** @param {number | null} left */
  function showClock(left) {
    const text = left === null ? '' : clockText(left);
    if (clock.textContent !== text) clock.textContent = text;
    clock.classList.toggle('short', left !== null && left < SHORT_OF_TIME_MS);
  }

  return { node, show, showClock };
}

/** What stands over the board when nothing is being played on it. @param {Game} game @param {number} ply */
function captionOf(game, ply) {
  if (ply !== game.moves.length || game.state === 'playing') return '';
  return game.state === 'finished' ? (game.winner ? '' : t('draw')) : stateName(game.state);
}

/** @param {import('./drawings.js').Drawing} drawing
 * @param {{linked?: boolean, onSquare?: import('./board.js').OnSquare}} [options] `linked` makes links of the names. */
export function createStage(drawing, { linked = false, onSquare } = {}) {
  const board = createBoard(drawing, onSquare);
  const bars = [createBar(linked), createBar(linked)];
  const caption = h('span.caption');
  const node = h(
    'div.stage',
    { style: { '--ratio': board.ratio } },
    bars[0].node,
    h('div.board-frame', board.node, caption),
    bars[1].node,
  );
  /** @type {{game?: Game, ply: number, since: number, key: string}} */
  let shown = { ply: 0, since: -Infinity, key: '' };
  board.show({ position: null });

  /** Cheap if nothing but the time has changed, so call it often.
   * @param {Game} game @param {number} ply @param {Extras} [extras] */
  function show(game, ply, { match, names, ...view } = {}) {
    const sides = view.flipped ? [...drawing.sides].reverse() : drawing.sides;
    bars.forEach((bar, i) => bar.showClock(clockOf(game, ply, sides[i])));
    const key = JSON.stringify([ply, game.state, isOver(game) && game.moves.length, match?.score, names, view]);
    if (game === shown.game && key === shown.key) return;

    const frame = frameAt(game, ply);
    const legal = isOver(game) && ply === game.moves.length ? [] : (frame?.next?.legal ?? []);
    const movable = [...new Set(legal.map((move) => move.slice(0, 2)))];
    board.show({
      position: frame?.position ?? null,
      check: frame?.check,
      lastMove: game.moves[ply - 1]?.move,
      slide: game === shown.game && ply === shown.ply + 1,
      movable: movable.length <= MOST_MARKED ? movable : [],
      ...view,
    });
    bars.forEach((bar, i) => bar.show(game, ply, sides[i], { match, names }));
    fill(caption, (view.position && !frame ? '' : captionOf(game, ply)) || null);
    set(node, { 'data-ply': ply });
    shown = { game, ply, key, since: game === shown.game && ply === shown.ply ? shown.since : performance.now() };
  }

  /** The ply to show of a live game: its last, but no faster than an eye can follow. @param {Game} game */
  function calmPly(game) {
    const behind = game.moves.length - shown.ply;
    const early = performance.now() - shown.since < (behind > 1 ? LEAP_MS : STEP_MS);
    return game === shown.game && behind > 0 && early ? shown.ply : game.moves.length;
  }

  return { node, show, calmPly };
}
