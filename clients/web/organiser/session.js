/* The organiser's token, and the teams' tokens that wait to be printed. Both last as long as the browser's tab. */
import { get, post, readAsOrganiser } from '../lib/api.js';

/** @typedef {{id: number, name: string, school: string, token: string}} Slip */
/** @typedef {{name: string, token_check?: string}} Awaited A team as it was when this tab asked for its token. */

const KEY = 'arbiter.organiser';

/** @returns {{token: string, slips: Slip[], awaited: Awaited[]}} */
function recall() {
  try {
    return { token: '', slips: [], awaited: [], ...JSON.parse(sessionStorage.getItem(KEY) ?? '{}') };
  } catch {
    return { token: '', slips: [], awaited: [] };
  }
}

export const session = recall();
readAsOrganiser(session.token);

/** @param {Partial<typeof session>} changes */
export function remember(changes) {
  Object.assign(session, changes);
  readAsOrganiser(session.token);
  try {
    sessionStorage.setItem(KEY, JSON.stringify(session));
  } catch {
    // It then lasts until the page is loaded again.
  }
}

/** @param {string} path @param {AbortSignal} signal */
export function adminGet(path, signal) {
  return get(path, {}, { token: session.token, signal });
}

/** @param {string} path @param {unknown} [body] @param {import('../lib/api.js').Query} [query] */
export function adminPost(path, body, query) {
  return post(path, body, { token: session.token, query });
}

/** @param {Slip[]} teams */
export function keepSlips(teams) {
  remember({ slips: [...session.slips, ...teams.filter((team) => team.token)] });
}
