/* The matches that a page knows and the boards that it shows, kept current by the page's one stream. */
import { get, seqOf } from '../lib/api.js';
import { subscribe } from '../lib/follow.js';
import { applyFact, isOver, readGame } from './game.js';

/** @typedef {import('../lib/types.js').Game} Game */
/** @typedef {import('../lib/types.js').Match} Match */

/** How long a game's last position stays before the next game takes the board. */
const HOLD_MS = 2500;

/** One match's board. Fast bots finish many games while one is held, and those are passed over. */
class Feed {
  /** @type {Game | null} */
  #shown;
  #heldSince = 0;

  /** @param {Game | null} game As read from the API. */
  constructor(game) {
    this.#shown = this.begun = this.latest = game;
  }

  /** @param {string} kind @param {any} data @param {number} seq */
  apply(kind, data, seq) {
    if (kind === 'game' && data.id > (this.latest?.id ?? 0)) this.latest = { ...data, moves: [] };
    else if (this.latest && (kind === 'clock' || seq > seqOf(this.latest))) applyFact(this.latest, kind, data);
    if (this.latest?.initial) this.begun = this.latest;
  }

  /** @param {Match} before @param {Match} after */
  rename(before, after) {
    for (const game of new Set([this.#shown, this.begun, this.latest])) {
      for (const [side, team] of Object.entries(game?.players ?? {})) {
        if (game && team === before.a) game.players[side] = after.a;
        if (game && team === before.b) game.players[side] = after.b;
      }
    }
  }

  /** The game that belongs on the board now. */
  game() {
    if (this.#shown && isOver(this.#shown)) this.#heldSince ||= performance.now();
    const next = this.begun === this.#shown ? this.latest : this.begun;
    if (next !== this.#shown && (!this.#shown || performance.now() - this.#heldSince >= HOLD_MS)) {
      this.#shown = next;
      this.#heldSince = 0;
    }
    return this.#shown;
  }
}

export class Broadcast {
  /** @type {Map<number, Match>} */
  matches = new Map();
  /** @type {Map<number, number>} The seq at which each match was read. */
  #readAt = new Map();
  /** @type {Map<number, Feed>} */
  #feeds = new Map();
  /** @type {number[]} */
  #boards = [];
  /** The stream begins after the oldest read. */
  #after = Infinity;
  #reconnect = () => {};

  /** @param {{event?: number | null, match?: number}} scope @param {AbortSignal} signal */
  constructor(scope, signal) {
    this.scope = scope;
    this.signal = signal;
  }

  /** Takes matches that were read at `seq`. @param {Match[]} matches @param {number} seq */
  add(matches, seq) {
    this.#after = Math.min(this.#after, seq);
    for (const match of matches.filter(({ id }) => (this.#readAt.get(id) ?? -1) <= seq)) {
      const begun = match.state === 'playing' || Boolean(match.games?.length || this.matches.get(match.id)?.begun);
      const known = this.matches.get(match.id);
      if (known && (known.a !== match.a || known.b !== match.b)) this.#feeds.get(match.id)?.rename(known, match);
      this.matches.set(match.id, { ...match, begun });
      this.#readAt.set(match.id, seq);
    }
  }

  /** Takes all the matches that the page needs, as they were just read, and forgets any that were known before.
   * @param {Match[][]} lists Replies of `list`. */
  replace(...lists) {
    const seq = seqOf(...lists);
    for (const matches of lists) this.add(matches, seqOf(matches));
    const kept = new Set([...lists.flat().map(({ id }) => id), ...this.#boards]);
    for (const [id, readAt] of this.#readAt) {
      if (readAt > seq || kept.has(id)) continue;
      this.matches.delete(id);
      this.#readAt.delete(id);
    }
  }

  /** The matches in these states, oldest first. @param {string[]} states */
  inState(...states) {
    return [...this.matches.values()].filter(({ state }) => states.includes(state)).sort((x, y) => x.id - y.id);
  }

  /** The matches in play, and then those that were paused in play. */
  live() {
    return [...this.inState('playing'), ...this.inState('paused').filter(({ begun }) => begun)];
  }

  /** The matches that wait, and then those that were paused before they began. */
  upcoming() {
    return [...this.inState('waiting'), ...this.inState('paused').filter(({ begun }) => !begun)];
  }

  /** The finished matches that are no byes, the last to end first. */
  results() {
    const end = (/** @type {Match} */ match) => Date.parse(match.ended_at ?? '');
    return this.inState('finished').filter(({ b }) => b !== null).sort((x, y) => end(y) - end(x) || y.id - x.id);
  }

  /** For `follow`: a page that has its matches from here need not read again while they are being played.
   * @param {string} kind @param {any} data */
  static covers(kind, data) {
    return kind === 'game' || kind === 'end' || (kind === 'match' && data.state === 'playing');
  }

  /** Chooses the matches whose games `gameOf` will give. @param {number[]} ids At most 16. */
  setBoards(ids) {
    if (String(ids) === String(this.#boards)) return;
    this.#boards = ids;
    for (const id of this.#feeds.keys()) if (!ids.includes(id)) this.#feeds.delete(id);
    this.#reconnect();
  }

  /** @param {number} match */
  gameOf(match) {
    return this.#feeds.get(match)?.game() ?? null;
  }

  /** Reads the present game of each board that is new. */
  async readBoards() {
    const read = async (/** @type {number} */ id) => {
      const match = await get(`/matches/${id}`, {}, { signal: this.signal });
      const game = match.games.length ? await readGame(match.games.at(-1), this.signal) : null;
      if (this.#boards.includes(id) && !this.#feeds.has(id)) this.#feeds.set(id, new Feed(game));
    };
    await Promise.all(this.#boards.filter((id) => !this.#feeds.has(id)).map(read));
  }

  /** Takes the page's stream, after the first `add`. The listener hears each message after it has been applied here.
   * @param {import('../lib/stream.js').Listener} [listener]
   * @param {(match: Match) => boolean} [keeps] Chooses the matches, where no scope of the stream can. */
  start(listener, keeps = () => true) {
    const scope = async () => {
      await this.readBoards();
      return { ...this.scope, ...(this.#boards.length ? { boards: this.#boards.join() } : { moves: false }) };
    };
    /** @type {import('../lib/stream.js').Listener} */
    const apply = (kind, data, seq) => {
      if (kind === 'match' && keeps(data)) this.add([data], seq);
      for (const [id, feed] of this.#feeds) if (kind !== 'game' || data.match === id) feed.apply(kind, data, seq);
      listener?.(kind, data, seq);
    };
    const startOver = () => {
      this.#feeds.clear();
      this.#reconnect();
    };
    this.#reconnect = subscribe(this.signal, { after: this.#after, scope, listener: apply, startOver });
  }
}
