/* How each game looks. A drawing knows how a position is written, but no rule of play. */
import { useStyles } from '../lib/dom.js';

/**
 * Squares have the names that moves use: a move is the square left and then the square reached.
 * @typedef {object} Drawing
 * @property {string[]} sides The side at the top, then the side at the bottom.
 * @property {string[][]} rows The squares as they lie, from the top left.
 * @property {number} margin Around the squares, each of which is 100 units wide and high.
 * @property {number} lastMoveRadius Of the corners of the last move's marks: 0 fills the square, 50 is a circle.
 * @property {string} extension Of its record files.
 * @property {(flipped: boolean) => SVGElement[]} drawGround With the top left square's centre at 0, 0.
 * @property {(position: string) => Map<string, string>} readPieces A code for each square that is taken.
 * @property {(code: string) => SVGElement[]} drawPiece Around 0, 0.
 * @property {(code: string) => string} namePiece
 * @property {(move: string, before: string) => string} writeMove For people, given the position before it.
 */

/** @type {Record<string, () => Promise<{default: Drawing}>>} */
const drawings = {
  einstein: () => import('./einstein.js'),
  xiangqi: () => import('./xiangqi.js'),
};

/** @param {string} rules */
export async function loadDrawing(rules) {
  const [module] = await Promise.all([drawings[rules](), useStyles('styles/board.css')]);
  return module.default;
}

/** Square names, row by row. @param {string} files @param {string} ranks From the top. */
export function grid(files, ranks) {
  return [...ranks].map((rank) => [...files].map((file) => file + rank));
}

/** Reads rows that are joined by "/", in which "." is one empty square and a digit is several.
 * @param {string[][]} rows @param {string} position */
export function readRows(rows, position) {
  const codes = position.split(' ')[0].replaceAll('/', '').replace(/\d/g, (count) => '.'.repeat(Number(count)));
  return new Map(rows.flat().flatMap((square, i) => (codes[i] === '.' ? [] : [[square, codes[i]]])));
}

/** Both games write the first side's pieces as capitals. @param {string} code */
export function isCapital(code) {
  return code < 'a';
}
