/* Turns a finger, a mouse or keys on a grid's squares into presses and drags. Nothing is reported when a finger
 * lands, so that a swipe is never taken for a press. */
import { set } from '../lib/dom.js';

/** A pointer that has gone further than this is dragging. */
const PRESS_RADIUS_PX = 12;

/**
 * @typedef {object} Grid
 * @property {SVGElement} inputs Holds a node for each square, row by row, with its name as data-square.
 * @property {number} columns
 * @property {(square: string) => boolean} hasPiece
 * @property {(square: string, dx: number, dy: number) => void} carry Moves a piece's picture by so many pixels.
 */

/** @param {Grid} grid @param {import('../games/types.js').OnSquare} onSquare */
function takePointer({ inputs, hasPiece, carry }, onSquare) {
  /** @type {{square: string, x: number, y: number, dragging: boolean} | null} */
  let held = null;

  function letGo() {
    if (held) carry(held.square, 0, 0);
    held = null;
  }

  /** @param {PointerEvent} event A finger's events all name the square that it first touched. */
  function squareUnder({ clientX, clientY }) {
    const found = document.elementFromPoint(clientX, clientY);
    return found instanceof SVGElement && inputs.contains(found) ? found.dataset.square : undefined;
  }

  /** @param {PointerEvent} event */
  function followPointer({ clientX, clientY }) {
    if (!held) return;
    const [dx, dy] = [clientX - held.x, clientY - held.y];
    if (!held.dragging && Math.hypot(dx, dy) > PRESS_RADIUS_PX) {
      held.dragging = true;
      if (hasPiece(held.square)) onSquare(held.square, held.square);
    }
    if (held.dragging) carry(held.square, dx, dy);
  }

  inputs.addEventListener('pointerdown', (event) => {
    letGo();
    const square = event.isPrimary && event.button === 0 && squareUnder(event);
    if (square) held = { square, x: event.clientX, y: event.clientY, dragging: false };
  });
  inputs.addEventListener('pointermove', followPointer);
  inputs.addEventListener('pointerleave', letGo);
  inputs.addEventListener('pointercancel', letGo);
  inputs.addEventListener('pointerup', (event) => {
    followPointer(event);
    if (!held) return;
    const { square, dragging } = held;
    const released = squareUnder(event);
    letGo();
    if (!dragging) onSquare(square);
    else if (released && released !== square && hasPiece(square)) onSquare(released, square);
  });
  // A swipe that begins on an empty square scrolls the page.
  const holdPage = (/** @type {TouchEvent} */ event) => {
    if (held && hasPiece(held.square) && event.cancelable) event.preventDefault();
  };
  inputs.addEventListener('touchmove', holdPage, { passive: false });
}

/** @param {Grid} grid @param {import('../games/types.js').OnSquare} onSquare */
function takeKeys({ inputs, columns }, onSquare) {
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  inputs.addEventListener('keydown', (event) => {
    const all = /** @type {SVGElement[]} */ ([...inputs.children]);
    const focused = /** @type {SVGElement} */ (event.target);
    const next = all[all.indexOf(focused) + steps[event.key]];
    if (event.key === 'Enter' || event.key === ' ') onSquare(focused.dataset.square ?? '');
    else if (!steps[event.key]) return;
    event.preventDefault();
    if (!next) return;
    for (const input of all) set(input, { tabindex: input === next && 0 });
    next.focus();
  });
}

/** @param {Grid} grid @param {import('../games/types.js').OnSquare} onSquare */
export function takeInput(grid, onSquare) {
  takePointer(grid, onSquare);
  takeKeys(grid, onSquare);
}
