/* A game as a page holds it, and how a stream's facts change it. */
import { hasNoClock } from '../game/no-clock.js';
import { get } from '../lib/api.js';

/** @typedef {import('../lib/types.js').Game} Game */

/** A running clock is carried on for this long without news, and then stands. */
const TRUST_MS = 3000;

/** @param {number | string} id @param {AbortSignal} signal @returns {Promise<Game>} */
export function readGame(id, signal) {
  return get(`/games/${id}`, { positions: true }, { signal });
}

/** Of a game, a match or an event. @param {{state: string}} subject */
export function isOver({ state }) {
  return state === 'finished' || state === 'void' || state === 'cancelled';
}

/** The board after `ply` moves, or null before play has begun. @param {Game} game @param {number} ply */
export function frameAt(game, ply) {
  return ply ? game.moves[ply - 1] : game.initial;
}

/** The side that made a move. @param {Game} game @param {number} ply */
export function moverOf(game, ply) {
  return frameAt(game, ply - 1)?.next?.side ?? '';
}

/** Applies a fact that is newer than the game, if it is about that game.
 * @param {Game} game @param {string} kind @param {any} data */
export function applyFact(game, kind, data) {
  if ((kind === 'game' || kind === 'end') && data.id === game.id) {
    Object.assign(game, data, { initial: data.initial ?? game.initial, reading: undefined });
  } else if (kind === 'move' && data.game === game.id && data.ply === game.moves.length + 1) {
    game.moves.push(data);
    // A paced move is followed by a stop, whose end only the referee knows.
    const running = data.next && game.state === 'playing' && !game.settings?.pace_ms ? [data.next.side] : [];
    game.reading = { clocks: data.clocks, running, at: performance.now() };
  } else if (kind === 'clock' && data.game === game.id && data.ply === game.moves.length) {
    game.reading = { ...data, at: performance.now() };
  } else if (kind === 'match' && data.id === game.match && !isOver(game)) {
    const stateUnlessPaused = game.initial ? 'playing' : 'setup';
    game.state = data.state === 'paused' ? 'paused' : stateUnlessPaused;
  }
}

/** A side's time after `ply` moves, as it stands now. Null if the game has no clocks.
 * @param {Game} game @param {number} ply @param {string} side */
export function clockOf(game, ply, side) {
  if (hasNoClock(game.settings)) return null;
  const latest = ply === game.moves.length;
  if (latest && game.reading?.clocks && !isOver(game)) {
    const running = game.reading.running.includes(side);
    const passed = running ? Math.min(performance.now() - game.reading.at, TRUST_MS) : 0;
    return game.reading.clocks[side] - passed;
  }
  if (latest && game.reason === 'timeout' && game.winner !== side) return 0;
  const frame = frameAt(game, ply);
  return (frame ? frame.clocks?.[side] : game.settings?.clock_ms) ?? null;
}
