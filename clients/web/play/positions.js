import { post } from '../lib/api.js';

/** Has the server check a position, or without one give the usual start.
 * @param {string} rules @param {string} [position] @returns {Promise<{position: string, side: string}>} */
export function checkPosition(rules, position) {
  return post('/play/position', { rules, position });
}
