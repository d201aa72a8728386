/* A side's pieces on their start squares, to be swapped about before the game. */
import { isCapital } from '../boards/drawings.js';
import { sidesOf, spellings, writePosition } from './positions.js';

/** @param {string} rules @param {import('../boards/drawings.js').Drawing} drawing @param {string} side
 * @param {string} usualStart Its piece k stands on the square that a placement names k-th. */
export function createArrangement(rules, drawing, side, usualStart) {
  const opens = side === sidesOf(rules)[0];
  const own = [...drawing.readPieces(usualStart)].filter(([, code]) => isCapital(code) === opens);
  own.sort(([, one], [, other]) => one.localeCompare(other));
  const squares = own.map(([square]) => square);
  const codes = own.map(([, code]) => code);
  /** @type {string | null} */
  let selected = null;

  /** @param {number} i @param {number} j */
  function swap(i, j) {
    [codes[i], codes[j]] = [codes[j], codes[i]];
    selected = null;
  }

  return {
    side,
    /** @param {string} square @param {string} [draggedFrom] */
    choose(square, draggedFrom) {
      if (!squares.includes(square)) selected = null;
      else if (selected) swap(squares.indexOf(selected), squares.indexOf(square));
      else if (!draggedFrom) selected = square;
    },
    shuffle() {
      for (let i = codes.length - 1; i > 0; i--) swap(i, Math.floor(Math.random() * (i + 1)));
    },
    placement: () => codes.map((code) => spellings[rules].pieces.indexOf(code.toUpperCase()) + 1).join(''),
    view() {
      const pieces = new Map(squares.map((square, i) => [square, codes[i]]));
      return { position: writePosition(rules, drawing.rows, pieces, side), selected, movable: squares };
    },
  };
}
