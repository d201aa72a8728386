/* A seat in a casual match, or a team's seat, kept current by polling. Every action goes through here, so replies
 * cannot cross. */
import { ApiError, get, post } from '../lib/api.js';
import { setStale } from '../ui/states.js';

/** @typedef {import('./types.js').Snapshot} Snapshot */

const FAST_POLL_MS = 250;
const SLOW_POLL_MS = 1000;

export class SeatConnection {
  /** @type {Snapshot} */
  snapshot;
  busy = false;
  onChange = () => {};
  /** @type {(error: ApiError) => void} */
  onRefusal = () => {};
  /** Goes up when an action begins and when it ends, so that a poll which overlapped one is dropped. */
  #actions = 0;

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

  /** @param {string} action @param {object} [fields] @returns {Promise<Snapshot>} */
  async act(action, fields) {
    this.#actions++;
    this.busy = true;
    try {
      const { token, signal } = this;
      const news = await post(this.path, { action, game: this.snapshot.game?.id, ...fields }, { token, signal });
      this.token = news.secret ?? token;
      this.busy = false;
      if (action !== 'rematch') this.#take(news);
      return news;
    } finally {
      this.#actions++;
      this.busy = false;
    }
  }

  /** Asks until the visitor leaves. */
  async follow() {
    const { signal } = this;
    for (let wait = FAST_POLL_MS; !signal.aborted; ) {
      await new Promise((resolve) => setTimeout(resolve, wait));
      const actions = this.#actions;
      try {
        const news = await get(this.path, { since: this.snapshot.version }, { token: this.token, signal });
        setStale(this, false);
        if (actions === this.#actions && !this.busy) this.#take(news);
        wait = this.snapshot.version && !document.hidden ? FAST_POLL_MS : SLOW_POLL_MS;
      } catch (error) {
        if (signal.aborted) return;
        if (!(error instanceof ApiError)) throw error;
        if (error.status === 403 || error.status === 404) return this.onRefusal(error);
        setStale(this, true);
        wait = SLOW_POLL_MS;
      }
    }
  }
}
