/* Stones stand on the crossings. In a position, x is a black stone and o a white one. */
import { createGridBoard } from '../../boards/grid-board.js';
import { countGaps, gridRows, readDraft, readRows, squaresOf, writeRows } from '../../boards/grid.js';
import { svg } from '../../lib/dom.js';
import { strings } from '../../lib/i18n.js';

const rows = gridRows('abcdefghijklmnopqrs', 19, 1);
const CODES = ['x', 'o'];
/** From the first line to the last. */
const SPAN = 1800;

const t = strings({ black: ['Black stone', '黑子'], white: ['White stone', '白子'] });

/** @param {string} code */
const sideOf = (code) => (code === 'x' ? 'black' : 'white');

/** @param {boolean} flipped */
function coordinates(flipped) {
  const order = (/** @type {string[]} */ labels) => (flipped ? labels.reverse() : labels);
  const files = order(rows[0].map((square) => square[0]));
  const ranks = order(rows.map(([square]) => square.slice(1)));
  return [
    ...files.map((file, i) => svg('text.coordinate', { x: i * 100, y: SPAN + 75 }, file)),
    ...ranks.map((rank, i) => svg('text.coordinate', { x: -78, y: i * 100 }, rank)),
  ];
}

/** @type {import('../../boards/grid-board.js').Drawing} */
const drawing = {
  rows,
  margin: 60,
  markRadius: 50,
  drawGround: (flipped) => [
    svg('rect.wood', { x: -110, y: -110, width: SPAN + 220, height: SPAN + 220 }),
    svg('path.lines', { d: rows.map((_, i) => `M0 ${i * 100}h${SPAN}M${i * 100} 0v${SPAN}`).join('') }),
    ...coordinates(flipped),
  ],
  readPieces: (position) => readRows(rows, position),
  drawPiece: (code) => [svg('circle.stone', { r: 42, class: sideOf(code) })],
  namePiece: (code) => t(sideOf(code)),
};

/** @type {Partial<import('../../games/types.js').GameUi>} */
export default {
  createBoard: (onSquare) => createGridBoard(drawing, onSquare),
  squaresOf,
  editor: {
    palette: [CODES],
    drawPiece: drawing.drawPiece,
    namePiece: drawing.namePiece,
    readDraft: (text) => readDraft(rows, CODES, text),
    writePosition: (pieces, side) => `${countGaps(writeRows(rows, pieces))} ${side === 'black' ? 'x' : 'o'}`,
  },
};
