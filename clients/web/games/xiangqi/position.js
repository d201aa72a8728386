/* A position is a FEN, in which red's pieces are capitals. */
import { countGaps, gridRows, writeRows } from '../../boards/grid.js';

export const rows = gridRows('abcdefghi', 9, 0);
export const RED_CODES = [...'KABNRCP'];
export const BLACK_CODES = [...'kabnrcp'];

/** @param {string} code */
export function sideOf(code) {
  return RED_CODES.includes(code) ? 'red' : 'black';
}

/** @param {Map<string, string>} pieces @param {string} side */
export function writePosition(pieces, side) {
  return `${countGaps(writeRows(rows, pieces))} ${side === 'red' ? 'w' : 'b'} - - 0 1`;
}
