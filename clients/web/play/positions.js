/* How each game's positions are written. Whether one can be played is for the server to say. */
import { post } from '../lib/api.js';

/**
 * @typedef {object} Spelling
 * @property {Record<string, string>} turns The letter for each side to move, with the side that opens first.
 * @property {string} pieces The first side's. The other's are the same letters in lower case.
 * @property {boolean} unique Whether there is just one of each piece.
 * @property {boolean} dice
 * @property {boolean} draws
 * @property {(board: string, turn: string) => string} finish Takes rows with "." for an empty square.
 */

/** @type {Record<string, Spelling>} */
export const spellings = {
  einstein: {
    turns: { red: 'r', blue: 'b' },
    pieces: 'ABCDEF',
    unique: true,
    dice: true,
    draws: false,
    finish: (board, turn) => `${board} ${turn}`,
  },
  xiangqi: {
    turns: { red: 'w', black: 'b' },
    pieces: 'KABNRCP',
    unique: false,
    dice: false,
    draws: true,
    finish: (board, turn) => `${board.replace(/\.+/g, (gap) => String(gap.length))} ${turn} - - 0 1`,
  },
};

/** The side that opens first. @param {string} rules */
export const sidesOf = (rules) => Object.keys(spellings[rules].turns);

/** @param {string} rules @param {string[][]} rows @param {Map<string, string>} pieces @param {string} side */
export function writePosition(rules, rows, pieces, side) {
  const board = rows.map((row) => row.map((square) => pieces.get(square) ?? '.').join('')).join('/');
  return spellings[rules].finish(board, spellings[rules].turns[side]);
}

/** Has the server check a position, or without one give the usual start.
 * @param {string} rules @param {string} [position] @returns {Promise<{position: string, side: string}>} */
export function checkPosition(rules, position) {
  return post('/play/position', { rules, position });
}
