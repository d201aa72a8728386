/* A seat in a casual match, a team's seat or a table, kept current by polling. Every action goes through here, so
 * replies cannot cross. */
import { ApiError, get, post } from '../lib/api.js';
import { setStale } from '../ui/states.js';

/** @typedef {import('./types.js').Snapshot} Snapshot */

/** On a bad network a request can hang while a clock runs. It should fail in time to be sent again. */
export const SEAT_PATIENCE_MS = 6000;
const FAST_POLL_MS = 250;
const SLOW_POLL_MS = 1000;
/** A version does not tell of a rename, or of a ruling on a match that is over. So all is read again this often. */
const FULL_READ_MS = 10000;

export class SeatConnection {
  /** @type {Snapshot} */
  snapshot;
  busy = false;
  onChange = () => {};
  /** @type {(error: ApiError) => void} */
  onRefusal = () => {};
  /** @type {() => string | undefined} The seat's secret as this browser has it, which another tab may have changed. */
  storedSecret = () => undefined;
  /** Goes up when an action begins and when it ends, so that a poll which overlapped one is dropped. */
  #actions = 0;
  #readFullyAt = 0;

  /** @param {string} path @param {string | undefined} token @param {AbortSignal} signal
   * @param {Snapshot} snapshot */
  constructor(path, token, signal, snapshot) {
    this.path = path;
    this.token = token;
    this.signal = signal;
    this.snapshot = snapshot;
    this.#take(snapshot);
    signal.addEventListener('abort', () => setStale(this, false));
  }

  /** One game stays one object, so that its board can slide from move to move. @param {Snapshot} news */
  #take(news) {
    const { game } = this.snapshot;
    const same = game && news.game?.id === game.id;
    if (news.match !== undefined) this.#readFullyAt = performance.now();
    this.snapshot = { ...this.snapshot, ...news };
    if (same) this.snapshot.game = Object.assign(game, news.game);
    const now = this.snapshot.game;
    const fits = news.clock?.game === now?.id && news.clock?.ply === now?.moves.length;
    if (now) now.reading = news.clock && fits ? { ...news.clock, at: performance.now() } : undefined;
    this.onChange();
  }

  /** The side that a party plays in the present game. @param {import('./types.js').Party} party */
  sideOf(party) {
    const { game, match } = this.snapshot;
    return Object.keys(game?.players ?? {}).find((side) => game?.players[side] === match?.[party]) ?? '';
  }

  /** The sides that this visitor plays. */
  sides() {
    const { you, people, team, match } = this.snapshot;
    if (team) return [this.sideOf(match?.a === team ? 'a' : 'b')];
    return you.filter((party) => people.includes(party)).map((party) => this.sideOf(party));
  }

  /** @param {object} body @param {string} [path] @returns {Promise<Snapshot>} */
  #post(body, path = this.path) {
    return post(path, body, { token: this.token, signal: this.signal, patienceMs: SEAT_PATIENCE_MS });
  }

  /** @param {() => Promise<Snapshot>} request */
  async #change(request) {
    this.#actions++;
    this.busy = true;
    let news;
    try {
      news = await request();
    } finally {
      this.#actions++;
      this.busy = false;
    }
    this.#take(news);
  }

  /** @param {string} action @param {object} [fields] They name the game that is meant, where that matters. */
  act(action, fields) {
    return this.#change(() => this.#post({ action, ...fields }));
  }

  /** Takes the seat to which the token invites. @param {string} secret Holds it from then on. */
  join(secret) {
    return this.#change(async () => {
      const news = await this.#post({ action: 'join', secret });
      this.token = secret;
      return news;
    });
  }

  /** Resolves to the new match's id. This connection stays with the old one. */
  async askRematch() {
    return (await this.#post({ action: 'rematch' })).id;
  }

  declineRematch() {
    return this.#change(async () => {
      await this.#post({ action: 'decline' }, `/play/${this.snapshot.rematch}`);
      return this.#read();
    });
  }

  /** @param {number} [since] @returns {Promise<Snapshot>} */
  #read(since) {
    return get(this.path, { since }, { token: this.token, signal: this.signal, patienceMs: SEAT_PATIENCE_MS });
  }

  async #poll() {
    const { id, version, team } = this.snapshot;
    const actions = this.#actions;
    const isCrossed = () => actions !== this.#actions || this.busy;
    const news = await this.#read(performance.now() - this.#readFullyAt < FULL_READ_MS ? version : undefined);
    if (isCrossed()) return;
    // The invitation is spent if the reply to a `join` was lost, or another tab took the seat.
    const stored = news.you.length ? undefined : this.storedSecret();
    const hasJoined = stored && stored !== this.token;
    if (hasJoined) this.token = stored;
    const needsAll = hasJoined || (news.match === undefined && (news.id !== id || news.team !== team));
    const whole = needsAll ? await this.#read() : news;
    if (!isCrossed()) this.#take(whole);
  }

  /** Asks until the visitor leaves. */
  async follow() {
    const { signal } = this;
    for (let wait = FAST_POLL_MS; !signal.aborted; ) {
      await new Promise((resolve) => setTimeout(resolve, wait));
      // A table's clocks run while its screen asks, and must not run where nobody sees them.
      if (this.snapshot.table && document.hidden) continue;
      try {
        await this.#poll();
        setStale(this, false);
        wait = this.snapshot.version && !document.hidden ? FAST_POLL_MS : SLOW_POLL_MS;
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (error.status === 403 || error.status === 404) return this.onRefusal(error);
        setStale(this, true);
        wait = SLOW_POLL_MS;
      }
    }
  }
}
