/* A position is five rows and the side to move. Red's pieces 1 to 6 are A to F, and blue's are a to f. */
import { gridRows, writeRows } from '../../boards/grid.js';

export const rows = gridRows('abcde', 5, 1);
export const RED_CODES = [...'ABCDEF'];
export const BLUE_CODES = [...'abcdef'];

/** @param {string} code */
export function sideOf(code) {
  return RED_CODES.includes(code) ? 'red' : 'blue';
}

/** @param {string} code */
export function numberOf(code) {
  return RED_CODES.indexOf(code.toUpperCase()) + 1;
}

/** @param {Map<string, string>} pieces @param {string} side */
export function writePosition(pieces, side) {
  return `${writeRows(rows, pieces)} ${side === 'red' ? 'r' : 'b'}`;
}
