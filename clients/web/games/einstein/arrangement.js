/* A side's pieces on their start squares, to be swapped about before the game. */
import { readRows } from '../../boards/grid.js';
import { numberOf, rows, sideOf, writePosition } from './position.js';
import { t } from './strings.js';

/** @param {string} side @param {string} usualStart Its piece k stands on the square that a placement names k-th.
 * @param {string | null} [placement] @returns {import('../types.js').Arrangement} */
export function createArrangement(side, usualStart, placement) {
  const own = [...readRows(rows, usualStart)].filter(([, code]) => sideOf(code) === side);
  own.sort(([, one], [, other]) => one.localeCompare(other));
  const squares = own.map(([square]) => square);
  const codes = own.map(([, code]) => code);
  const placeOf = (/** @type {string} */ code) => placement?.indexOf(String(numberOf(code))) ?? 0;
  codes.sort((one, other) => placeOf(one) - placeOf(other));
  /** @type {string | null} */
  let selected = null;

  /** @param {number} i @param {number} j */
  function swap(i, j) {
    [codes[i], codes[j]] = [codes[j], codes[i]];
    selected = null;
  }

  return {
    side,
    instruction: () => t(side === 'red' ? 'redArranges' : 'blueArranges'),
    choose(square, draggedFrom) {
      if (!squares.includes(square)) selected = null;
      else if (draggedFrom === square) selected = square;
      else if (selected) swap(squares.indexOf(selected), squares.indexOf(square));
      else if (!draggedFrom) selected = square;
    },
    shuffle() {
      for (let i = codes.length - 1; i > 0; i--) swap(i, Math.floor(Math.random() * (i + 1)));
    },
    placement: () => codes.map(numberOf).join(''),
    view() {
      const pieces = new Map(squares.map((square, i) => [square, codes[i]]));
      return { position: writePosition(pieces, side), selected, movable: squares };
    },
  };
}
