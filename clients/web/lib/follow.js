/* Keeps a page true, and says so when it cannot.
 *
 *   await follow(signal, () => list('/teams', {}, { signal }), (teams) => patch(node, teams.map(line)));
 *
 * The page reads all that it shows and draws it, and both are repeated whenever the server may have changed. The page's
 * one stream only says when: at each of its messages, each time it opens, and at a heartbeat that tells of a change
 * outside its scope. So a page cannot miss a kind of change, and always ends up as a fresh load would show it.
 * While the stream is cut or a read fails, the page is marked as stale. */
import { setStale } from '../ui/states.js';
import { ApiError } from './api.js';
import { reload } from './router.js';
import { openStream } from './stream.js';
import { every } from './timers.js';

/** @typedef {import('./api.js').Query} Query */
/** @typedef {(kind: string, data: any) => boolean} Filter */

const LEAST_REST_MS = 1000;
/** A page rests this many times as long as its read took, so a busy server is asked less often. */
const REST_FACTOR = 4;
const MOST_REST_MS = 10000;
/** A hall full of pages hears the same message, and should not ask all at once. */
const SPREAD_MS = 300;
/** A board draws these itself. */
const BOARD_KINDS = ['move', 'clock'];

/** One read and its drawing. @template T */
class Follower {
  /** A read is due. */
  #wanted = false;
  #busy = false;
  #restsUntil = 0;
  #begun = 0;
  #drawn = 0;

  /** @param {AbortSignal} signal @param {() => Promise<T>} read @param {(facts: T) => unknown} draw
   * @param {Filter} ignores */
  constructor(signal, read, draw, ignores) {
    this.signal = signal;
    this.read = read;
    this.draw = draw;
    this.ignores = ignores;
  }

  /** Of two reads that overlap, the one that began first is never drawn last. */
  async readAndDraw() {
    const [number, start] = [++this.#begun, performance.now()];
    const facts = await this.read();
    this.signal.throwIfAborted();
    const now = performance.now();
    this.#restsUntil = now + Math.min(Math.max(LEAST_REST_MS, REST_FACTOR * (now - start)), MOST_REST_MS);
    if (number < this.#drawn) return;
    this.#drawn = number;
    await this.draw(facts);
  }

  /** A new refusal, such as of a token that was revoked, is for the page to answer as it would on a fresh load. */
  async refresh() {
    try {
      await this.readAndDraw();
      if (!this.signal.aborted) setStale(this, false);
    } catch (error) {
      if (this.signal.aborted) return;
      if (error instanceof ApiError && !error.isPassing() && this.#drawn > 0) return reload();
      setStale(this, true);
      this.#restsUntil = performance.now() + LEAST_REST_MS;
      this.want();
      if (!(error instanceof ApiError)) throw error;
    }
  }

  want() {
    this.#wanted = true;
    if (!this.#busy) this.#work();
  }

  async #work() {
    this.#busy = true;
    try {
      while (this.#wanted && !this.signal.aborted) {
        const wait = Math.max(0, this.#restsUntil - performance.now()) + Math.random() * SPREAD_MS;
        await new Promise((resume) => setTimeout(resume, wait));
        this.#wanted = false;
        if (!this.signal.aborted) await this.refresh();
      }
    } finally {
      this.#busy = false;
    }
  }
}

/** All that one page follows. */
class Following {
  /** @type {Follower<any>[]} */
  followers = [];
  /** @type {Subscription} */
  subscription = { scope: () => ({}) };
  /** @type {(() => void) | null} */
  reconnect = null;
  /** @type {number | undefined} That of the last heartbeat. */
  #seq;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.signal = signal;
    addEventListener('serverrestarted', () => this.subscription.startOver?.(), { signal });
    signal.addEventListener('abort', () => this.followers.forEach((follower) => setStale(follower, false)));
  }

  /** @param {string} kind @param {any} data @param {number} seq */
  hear(kind, data, seq) {
    if (kind === 'open' || kind === 'heartbeat') {
      if (kind === 'open' || data.seq !== this.#seq) for (const follower of this.followers) follower.want();
      this.#seq = data.seq;
      return;
    }
    this.subscription.listener?.(kind, data, seq);
    if (BOARD_KINDS.includes(kind)) return;
    for (const follower of this.followers) if (!follower.ignores(kind, data)) follower.want();
  }

  connect() {
    const { after, scope } = this.subscription;
    this.reconnect = openStream(this.signal, after, scope, this.hear.bind(this));
  }
}

/** @type {WeakMap<AbortSignal, Following>} By the page's signal. */
const pages = new WeakMap();

/** The stream opens once the page is shown, when all its parts have said what they need.
 * @param {AbortSignal} signal */
function followingOf(signal) {
  const known = pages.get(signal);
  if (known) return known;
  const following = new Following(signal);
  pages.set(signal, following);
  addEventListener('pageshown', () => following.connect(), { once: true, signal });
  return following;
}

/**
 * @typedef {object} FollowOptions
 * @property {Filter} [ignores] Names the messages that call for no read, because the page applies them itself or they
 *   are about something else. This only saves work: what it leaves out is read at the next heartbeat.
 * @property {number} [everyMs] For what the server neither stores nor announces, such as a failed login.
 */

/** Draws what `read` gives, now and from then on. A page may call this for each of its parts, the first time before
 * it is shown. The first read's error is thrown. Resolves to a function that reads at once, to call after an act.
 * @template T @param {AbortSignal} signal The page's. @param {() => Promise<T>} read
 * @param {(facts: T) => unknown} draw @param {FollowOptions} [options] */
export async function follow(signal, read, draw, { ignores = () => false, everyMs } = {}) {
  const follower = new Follower(signal, read, draw, ignores);
  const { followers } = followingOf(signal);
  await follower.readAndDraw();
  followers.push(follower);
  if (everyMs) every(everyMs, signal, () => document.hidden || follower.want());
  return () => follower.refresh();
}

/** The same for a part that the page can be shown without. Returns a function that asks for a read soon.
 * @template T @param {AbortSignal} signal @param {() => Promise<T>} read @param {(facts: T) => unknown} draw
 * @param {Filter} ignores */
export function followInBackground(signal, read, draw, ignores) {
  const follower = new Follower(signal, read, draw, ignores);
  followingOf(signal).followers.push(follower);
  follower.refresh();
  return () => follower.want();
}

/**
 * @typedef {object} Subscription
 * @property {() => Query | Promise<Query>} scope The stream's query, asked for before each connection.
 * @property {number} [after] From `seqOf`, for a listener that must miss nothing.
 * @property {import('./stream.js').Listener} [listener] For what is too fast to read again, such as moves and clocks.
 * @property {() => void} [startOver] Drops all that the listener has heard, when the server has restarted: its data
 *   directory may have been replaced.
 */

/** Narrows the page's stream, which otherwise has the whole server without moves. Call it once, before the page is
 * shown. Returns a function to call when the scope has changed.
 * @param {AbortSignal} signal @param {Subscription} subscription */
export function subscribe(signal, subscription) {
  const following = followingOf(signal);
  following.subscription = subscription;
  return () => following.reconnect?.();
}
