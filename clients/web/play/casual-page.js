/* The page of a casual match. */
import { rulesName } from '../games/registry.js';
import { ApiError, get, post } from '../lib/api.js';
import { go, href, setAddress } from '../lib/router.js';
import { coalesce, every } from '../lib/timers.js';
import { isOver } from '../watch/game.js';
import { showMatch } from './match.js';
import { isInvited } from './prompts.js';
import { levelOf, markSolved } from './puzzle-levels.js';
import { SeatConnection } from './seat-connection.js';
import { keepSeat, randomHex, seatAt } from './seats.js';
import { t } from './strings.js';
import { readVoidReason } from './void-reason.js';

const TERMS_READ_MS = 15000;

/** Uses the first secret that holds a seat, and otherwise watches.
 * @param {number} id @param {string | null} invitation @param {AbortSignal} signal */
async function connect(id, invitation, signal) {
  const path = `/play/${id}`;
  const seat = seatAt(id);
  for (const token of new Set([seat?.secret, seat?.after, invitation])) {
    const snapshot = token && (await get(path, {}, { token, signal }));
    if (token && snapshot.you.length) return new SeatConnection(path, token, signal, snapshot);
  }
  return new SeatConnection(path, undefined, signal, await get(path, {}, { token: undefined, signal }));
}

/** The actions that reach beyond the game. @param {SeatConnection} connection @param {number} id
 * @param {string} rules */
function seatActions(connection, id, rules) {
  /** @param {number | null} next */
  function goToRematch(next) {
    const secret = connection.token ?? '';
    if (next && seatAt(next)?.after !== secret) keepSeat({ id: next, secret, after: secret, previous: id, rules });
    go(`/play/${next}`, { join: 'now' });
  }

  /** The new secret is stored before it is sent, so that the seat is not lost with the reply. */
  function join() {
    const invitation = connection.token;
    const kept = seatAt(id);
    const triedBefore = kept && kept.after === invitation && kept.secret !== invitation;
    const secret = triedBefore ? kept.secret : randomHex();
    keepSeat({ id, secret, after: invitation, rules });
    return connection.join(secret);
  }

  return {
    join,
    rematch: async () => goToRematch(await connection.askRematch()),
    acceptRematch: () => goToRematch(connection.snapshot.rematch),
    declineRematch: () => connection.declineRematch(),
  };
}

/** A puzzle that is left gives its engine's seat back at once. @param {SeatConnection} connection */
function leavePuzzle({ snapshot, path, token }) {
  if (!snapshot.version || location.hash.startsWith(`${href(path)}?`)) return;
  post(path, { action: 'leave' }, { token }).catch((error) => {
    if (!(error instanceof ApiError)) throw error;
  });
}

/** @param {import('../lib/router.js').PageRequest} request */
export default async function casualPage(request) {
  const { params, query, signal } = request;
  const id = Number(params.id);
  const readTerms = () => get('/play', {}, { signal });
  const [connection, terms] = await Promise.all([connect(id, query.get('invite'), signal), readTerms()]);
  const rules = connection.snapshot.match?.rules ?? '';
  connection.storedSecret = () => seatAt(id)?.secret;
  const level = await levelOf(rules, query);
  const puzzleActions = { again: () => level?.again(), nextLevel: () => level?.next() };
  const actions = { ...seatActions(connection, id, rules), ...puzzleActions };
  every(TERMS_READ_MS, signal, coalesce(TERMS_READ_MS, signal, async () => Object.assign(terms, await readTerms())));
  if (level) signal.addEventListener('abort', () => leavePuzzle(connection));

  function onChange() {
    const { match, game, you, invited } = connection.snapshot;
    const seat = seatAt(id);
    if (game && level?.progress(game).solved) markSolved(level.puzzle);
    if (match && isOver(match) && seat?.rules) keepSeat({ ...seat, rules: undefined });
    // A rematch that never began leads back to the game before, where either side can ask again.
    if (match?.state === 'cancelled' && !game && seat?.previous) location.replace(href(`/play/${seat.previous}`));
    if (query.has('invite') && you.length && !invited) setAddress(connection.path);
  }

  const title = level ? t('level', { n: level.number }) : rulesName(rules);
  const readNote = () => readVoidReason(connection, signal);
  const node = await showMatch(request, connection, { title, level, terms, actions, onChange, readNote });
  if (query.has('join')) {
    setAddress(connection.path);
    // If this fails, the page still offers the seat.
    if (isInvited(connection)) await actions.join().catch(() => {});
  }
  return node;
}
