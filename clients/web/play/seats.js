/* The secrets that hold this browser's seats. */
import { post } from '../lib/api.js';
import { prefer, preference } from '../lib/preferences.js';
import { go } from '../lib/router.js';

/** @typedef {{id: number | string, secret: string, invitation?: string, after?: string, rules?: string}} Seat
 * `after` is the secret that led to it, in a rematch. `rules` is kept until the game is known to be over. */

const SEATS_KEPT = 50;

/** A list that this browser has stored. @param {string} name @returns {any[]} */
export function storedList(name) {
  try {
    const list = JSON.parse(preference(name) ?? '[]');
    return Array.isArray(list) ? list : [];
  } catch {
    return [];
  }
}

/** One name for each, so that two tabs never write over each other's. @param {Seat['id']} id
 * @returns {Seat | undefined} */
export function seatAt(id) {
  return storedList(`seat.${id}`)[0];
}

/** The newest first. @returns {Seat[]} */
export function unfinishedSeats() {
  return storedList('seats').flatMap((id) => seatAt(id) ?? []).filter(({ rules }) => rules);
}

/** @param {Seat} seat */
export function keepSeat(seat) {
  prefer(`seat.${seat.id}`, JSON.stringify([seat]));
  const others = storedList('seats').filter((id) => id !== seat.id);
  prefer('seats', JSON.stringify([seat.id, ...others].slice(0, SEATS_KEPT)));
}

/** Opens a casual match, and goes there. @param {object} request The body of POST /play.
 * @param {import('../lib/api.js').Query} [query] */
export async function startGame(request, query) {
  const { id, secret, invitation, match } = await post('/play', request);
  keepSeat({ id, secret, invitation, rules: query ? undefined : match.rules });
  go(`/play/${id}`, query);
}
