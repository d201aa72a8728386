/* The board on which a person plays. It shows each move in turn, with its sound, and turns presses into moves
 * from the server's list of legal ones. */
import { createGameBoard, originsOf } from '../boards/game-board.js';
import { createMoveList } from '../game/move-list.js';
import { fill, h } from '../lib/dom.js';
import { frameAt, isOver } from '../watch/game.js';
import { playSound } from './sounds.js';

/** @typedef {import('../lib/types.js').Game} Game */
/**
 * @typedef {object} PlayState
 * @property {Game} game
 * @property {string[]} sides Those that the visitor may move now.
 * @property {import('../games/types.js').Arrangement | null} arrangement
 * @property {string | null} hint
 * @property {import('../boards/game-board.js').Extras} extras
 */

/** The least time for which a move is seen, and how many are shown one by one. */
const STEP_MS = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 450;
const MOST_STEPS = 4;

/** @param {import('../games/types.js').LoadedUi} ui @param {() => PlayState} state
 * @param {(move: string) => void} onMove @param {() => void} onChange */
export function createPlayBoard(ui, state, onMove, onChange) {
  const board = createGameBoard(ui, { onSquare });
  const moves = h('div.move-holder');
  const squaresOf = (/** @type {string} */ move) => ui.squaresOf?.(move) ?? [];
  /** @type {ReturnType<typeof createMoveList>} */
  let list;
  let listed = '';
  let shown = { ply: state().game.moves.length, over: isOver(state().game), at: 0 };
  /** @type {number | null} */
  let reviewed = null;
  /** @type {string | null} */
  let chosen = null;

  function legal() {
    const { game, sides } = state();
    const next = frameAt(game, shown.ply)?.next;
    const open = game.state === 'playing' && reviewed === null && shown.ply === game.moves.length;
    return open && next && sides.includes(next.side) ? next.legal : [];
  }

  /** A piece that alone can move needs no press. */
  function selected() {
    const origins = originsOf(ui, legal());
    return origins.length === 1 ? origins[0] : (origins.find((square) => square === chosen) ?? null);
  }

  /** The legal move that is made by pressing these squares. @param {(string | null)[]} squares */
  function moveBy(...squares) {
    return legal().find((move) => squaresOf(move).join() === squares.join());
  }

  /** @param {string} square @param {string} [draggedFrom] */
  function onSquare(square, draggedFrom) {
    const move = draggedFrom ? moveBy(draggedFrom, square) : (moveBy(selected(), square) ?? moveBy(square));
    state().arrangement?.choose(square, draggedFrom);
    if (move) onMove(move);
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
    if (check) return 'check';
    return ui.isCapture(move, frameAt(game, ply - 1)?.position ?? '') ? 'capture' : 'move';
  }

  /** @param {Game} game */
  function catchUp(game) {
    const behind = game.moves.length - shown.ply;
    if (behind > 0 && performance.now() - shown.at < STEP_MS) return;
    const oneByOne = behind > 0 && behind <= MOST_STEPS && STEP_MS > 0;
    const ply = oneByOne ? shown.ply + 1 : game.moves.length;
    const over = isOver(game) && ply === game.moves.length;
    if (over && !shown.over) playSound('end');
    else if (behind > 0) playSound(soundOf(game, ply));
    if (behind) chosen = null;
    shown = { ply, over, at: behind ? performance.now() : shown.at };
  }

  /** The selected piece and where it may go, or the hinted move alone. @param {string | null} hint */
  function marks(hint) {
    const hinted = hint ? squaresOf(hint) : [];
    if (hinted.length === 1) return { selected: null, targets: hinted };
    chosen ??= hinted[0] ?? null;
    const from = selected();
    const options = hinted[0] === from ? [hinted] : legal().map(squaresOf);
    const targets = options.filter(([origin]) => origin === from).flatMap((squares) => squares.slice(1));
    return { selected: from, targets };
  }

  function draw() {
    const { game, arrangement, hint, extras } = state();
    const edition = `${game.id} ${game.take_backs?.length}`;
    if (edition !== listed) {
      listed = edition;
      reviewed = null;
      list = createMoveList(game, ui, review);
      fill(moves, list.node);
    }
    catchUp(game);
    const ply = reviewed ?? shown.ply;
    const position = frameAt(game, ply)?.position ?? null;
    board.show(game, ply, { position, ...marks(hint), ...extras, ...arrangement?.view() });
    list.show(shown.ply, ply);
  }

  return {
    node: board.node,
    moves,
    draw,
    review,
    legal,
    deselect() {
      chosen = null;
    },
    ply: () => reviewed ?? shown.ply,
    isReviewing: () => reviewed !== null,
    isOver: () => shown.over,
  };
}
