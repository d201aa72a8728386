/* A table or a team's seat, kept current by asking. Every deed goes through here, so replies cannot cross. */
import { ApiError, get, post } from '../lib/api.js';
import { setOffline } from '../ui/states.js';

/** @typedef {import('./types.js').Table} Table */

const EAGER_MS = 250;
const CALM_MS = 1000;

export class Sitting {
  /** @type {Table} */
  table;
  busy = false;
  onChange = () => {};
  /** @type {(error: ApiError) => void} */
  onRefusal = () => {};
  #deeds = 0;

  /** @param {string} path @param {string | undefined} token @param {AbortSignal} signal @param {Table} table */
  constructor(path, token, signal, table) {
    this.path = path;
    this.token = token;
    this.signal = signal;
    this.table = table;
    this.#take(table);
    signal.addEventListener('abort', () => setOffline(false));
  }

  /** One game stays one object, so that its board can slide from move to move. @param {Table} news */
  #take(news) {
    const { game } = this.table;
    const same = game && news.game?.id === game.id;
    this.table = { ...this.table, ...news, ...(same && { game: Object.assign(game, news.game) }) };
    const now = this.table.game;
    const fits = news.clock?.game === now?.id && news.clock?.ply === now?.moves.length;
    if (now) now.reading = news.clock && fits ? { ...news.clock, at: performance.now() } : undefined;
    this.onChange();
  }

  /** The side that a party plays in the present game. @param {import('./types.js').Party} party */
  sideOf(party) {
    const { game, match } = this.table;
    return Object.keys(game?.players ?? {}).find((side) => game?.players[side] === match?.[party]) ?? '';
  }

  /** The sides that this visitor plays. */
  sides() {
    const { you, people, team, match } = this.table;
    const parties = team ? [match?.a === team ? 'a' : 'b'] : you.filter((party) => people.includes(party));
    return parties.map((party) => this.sideOf(/** @type {import('./types.js').Party} */ (party)));
  }

  /** @param {string} action @param {object} [fields] @returns {Promise<Table>} */
  async act(action, fields) {
    this.#deeds++;
    this.busy = true;
    try {
      const { token, signal } = this;
      const news = await post(this.path, { action, game: this.table.game?.id, ...fields }, { token, signal });
      this.token = news.secret ?? token;
      this.busy = false;
      if (action !== 'rematch') this.#take(news);
      return news;
    } finally {
      this.#deeds++;
      this.busy = false;
    }
  }

  /** Asks until the visitor leaves. */
  async follow() {
    const { signal } = this;
    for (let wait = EAGER_MS; !signal.aborted; ) {
      await new Promise((resolve) => setTimeout(resolve, wait));
      const deeds = this.#deeds;
      try {
        const news = await get(this.path, { since: this.table.version }, { token: this.token, signal });
        setOffline(false);
        if (deeds === this.#deeds && !this.busy) this.#take(news);
        wait = this.table.version && !document.hidden ? EAGER_MS : CALM_MS;
      } catch (error) {
        if (signal.aborted) return;
        if (!(error instanceof ApiError)) throw error;
        if (error.status === 403 || error.status === 404) return this.onRefusal(error);
        setOffline(true);
        wait = CALM_MS;
      }
    }
  }
}
