/* A turn is all the plies that one side makes in a row. Sides take turns, but need not alternate ply by ply. */
import { moverOf } from '../watch/game.js';

/** @typedef {import('../lib/types.js').Game} Game */
/** @typedef {{side: string, moves: import('../lib/types.js').Move[]}} Turn */

/** Whether a ply is the first of its turn. @param {Game} game @param {number} ply */
export function beginsTurn(game, ply) {
  return ply === 1 || moverOf(game, ply) !== moverOf(game, ply - 1);
}

/** The turns up to a ply. The last may be unfinished. @param {Game} game @param {number} [lastPly] */
export function turnsOf(game, lastPly = game.moves.length) {
  /** @type {Turn[]} */
  const turns = [];
  for (const move of game.moves.slice(0, lastPly)) {
    if (beginsTurn(game, move.ply)) turns.push({ side: moverOf(game, move.ply), moves: [] });
    turns[turns.length - 1].moves.push(move);
  }
  return turns;
}

/** A ply's number in the list of moves, where one number covers a turn of each side.
 * @param {Game} game @param {number} ply */
export function moveNumber(game, ply) {
  return Math.ceil(turnsOf(game, ply).length / 2);
}
