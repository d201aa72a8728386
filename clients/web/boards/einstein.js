/* Red's pieces are round and blue's are square, so that colour is not all that tells them apart. */
import { svg } from '../lib/dom.js';
import { sideName } from '../strings/terms.js';
import { grid, isCapital, readRows } from './drawings.js';

const rows = grid('abcde', '54321');

/** @param {string} code */
const sideOf = (code) => (isCapital(code) ? 'red' : 'blue');
/** @param {string} code */
const numberOf = (code) => 'abcdef'.indexOf(code.toLowerCase()) + 1;

/** @param {string} side @param {number} radius @param {import('../lib/dom.js').Attributes} attributes */
function shape(side, radius, attributes) {
  const half = side === 'red' ? radius : radius * 0.92;
  const rx = side === 'red' ? half : half / 3.5;
  return svg('rect', { x: -half, y: -half, width: 2 * half, height: 2 * half, rx, ...attributes });
}

/** The corner that a side heads for. @param {string} side @param {number} at */
function goal(side, at) {
  return shape(side, 24, { class: `goal ${side}`, transform: `translate(${at} ${at})` });
}

/** @type {import('./drawings.js').Drawing} */
export default {
  sides: ['red', 'blue'],
  rows,
  margin: 0,
  lastMoveRadius: 0,
  extension: 'wtn',

  drawGround(flipped) {
    const squares = flipped ? rows.flat().reverse() : rows.flat();
    const cells = squares.flatMap((square, i) => {
      const [x, y] = [(i % 5) * 100 - 50, Math.floor(i / 5) * 100 - 50];
      return [
        svg('rect', { class: i % 2 ? 'dark-square' : 'light-square', x, y, width: 100, height: 100 }),
        i % 5 === 0 ? [svg('text.coordinate', { x: x + 7, y: y + 10 }, square[1])] : [],
        i >= 20 ? [svg('text.coordinate', { x: x + 93, y: y + 90 }, square[0])] : [],
      ].flat();
    });
    return [...cells, goal('red', flipped ? 0 : 400), goal('blue', flipped ? 400 : 0)];
  },

  readPieces: (position) => readRows(rows, position),

  drawPiece(code) {
    const side = sideOf(code);
    return [
      shape(side, 38, { class: 'shadow', transform: 'translate(0 3)' }),
      shape(side, 38, { class: side }),
      shape(side, 32, { class: 'inlay' }),
      svg('text.numeral', numberOf(code)),
    ];
  },

  namePiece: (code) => `${sideName(sideOf(code))} ${numberOf(code)}`,

  writeMove(move, before) {
    return move.slice(0, 2) + (readRows(rows, before).has(move.slice(2)) ? '×' : '–') + move.slice(2);
  },
};
