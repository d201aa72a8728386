/* The board on which a person plays. It shows each move in turn, with its sound, and turns presses into moves
 * from the server's list of legal ones. */
import { createStage } from '../boards/stage.js';
import { createMoveList } from '../game/move-list.js';
import { fill, h } from '../lib/dom.js';
import { frameAt, isOver } from '../watch/game.js';
import { playSound } from './sounds.js';

/** @typedef {import('../lib/types.js').Game} Game */
/** @typedef {ReturnType<typeof import('./arrangement.js').createArrangement>} Arrangement */
/**
 * @typedef {object} Scene
 * @property {Game} game
 * @property {string[]} sides Those that the visitor may move now.
 * @property {Arrangement | null} arrangement
 * @property {string | null} hint
 * @property {import('../boards/stage.js').Extras} extras
 */

/** The least time for which a move is seen, and how many are shown one by one. */
const STEP_MS = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 450;
const MOST_STEPS = 4;

/** @param {import('../boards/drawings.js').Drawing} drawing @param {() => Scene} scene
 * @param {(move: string) => void} onMove @param {() => void} onChange */
export function createField(drawing, scene, onMove, onChange) {
  const stage = createStage(drawing, { onSquare });
  const moves = h('div.move-holder');
  /** @type {ReturnType<typeof createMoveList>} */
  let list;
  let listed = '';
  let shown = { ply: scene().game.moves.length, over: isOver(scene().game), at: 0 };
  /** @type {number | null} */
  let reviewed = null;
  /** @type {string | null} */
  let chosen = null;

  function legal() {
    const { game, sides } = scene();
    const next = frameAt(game, shown.ply)?.next;
    const open = game.state === 'playing' && reviewed === null && shown.ply === game.moves.length;
    return open && next && sides.includes(next.side) ? next.legal : [];
  }

  /** A piece that alone can move needs no press. */
  function selected() {
    const origins = [...new Set(legal().map((move) => move.slice(0, 2)))];
    return origins.length === 1 ? origins[0] : (origins.find((square) => square === chosen) ?? null);
  }

  /** @param {string} square @param {string} [draggedFrom] */
  function onSquare(square, draggedFrom) {
    const move = (draggedFrom ?? selected()) + square;
    scene().arrangement?.choose(square, draggedFrom);
    if (legal().includes(move)) onMove(move);
    chosen = draggedFrom ?? (square === chosen ? null : square);
    review(null);
  }

  /** @param {number | null} ply */
  function review(ply) {
    reviewed = ply !== null && ply < shown.ply ? ply : null;
    onChange();
  }

  /** @param {Game} game @param {number} ply */
  function soundOf(game, ply) {
    const { move, check } = game.moves[ply - 1];
    const takes = drawing.readPieces(frameAt(game, ply - 1)?.position ?? '').has(move.slice(2));
    return check ? 'check' : takes ? 'capture' : 'move';
  }

  /** @param {Game} game */
  function catchUp(game) {
    const behind = game.moves.length - shown.ply;
    if (behind > 0 && performance.now() - shown.at < STEP_MS) return;
    const ply = behind > 0 && behind <= MOST_STEPS && STEP_MS ? shown.ply + 1 : game.moves.length;
    const over = isOver(game) && ply === game.moves.length;
    if (over && !shown.over) playSound('end');
    else if (behind > 0) playSound(soundOf(game, ply));
    if (behind) chosen = null;
    shown = { ply, over, at: behind ? performance.now() : shown.at };
  }

  function draw() {
    const { game, arrangement, hint, extras } = scene();
    const edition = `${game.id} ${game.take_backs?.length}`;
    if (edition !== listed) {
      listed = edition;
      reviewed = null;
      list = createMoveList(game, drawing, review);
      fill(moves, list.node);
    }
    catchUp(game);
    const ply = reviewed ?? shown.ply;
    const frame = frameAt(game, ply);
    if (hint && !chosen) chosen = hint.slice(0, 2);
    const from = selected();
    const options = hint && hint.slice(0, 2) === from ? [hint] : legal();
    const targets = options.filter((move) => move.slice(0, 2) === from).map((move) => move.slice(2));
    const view = { position: frame?.position ?? null, selected: from, targets };
    stage.show(game, ply, { ...view, ...extras, ...arrangement?.view() });
    list.show(shown.ply, ply);
  }

  return {
    stage: stage.node,
    moves,
    draw,
    review,
    legal,
    deselect: () => void (chosen = null),
    ply: () => reviewed ?? shown.ply,
    isReviewing: () => reviewed !== null,
    isOver: () => shown.over,
  };
}
