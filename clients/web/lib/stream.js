/* A page's one stream (docs/live.md). It resumes after any break, and marks the page as stale meanwhile.
 * A hidden tab lets go of it, since a browser has only six connections to one server. */
import { archive } from '../config.js';
import { setStale } from '../ui/states.js';
import { ApiError, download } from './api.js';
import { reload } from './router.js';

/** @typedef {import('./api.js').Query} Query */
/** @typedef {(kind: string, data: any, seq: number) => void} Listener It also hears "open" at each connection. */

/** After these the page is drawn anew. */
const RELOAD_KINDS = ['reset', 'take_back'];
const KINDS = ['game', 'move', 'end', 'match', 'ruling', 'event', 'clock', 'presence', 'heartbeat', ...RELOAD_KINDS];
const SILENCE_MS = 25000;
const RETRY_MS = 1000;
/** A server that answers, but has no room for the stream, is asked less often. */
const TURNED_AWAY_RETRY_MS = 3000;

/** Returns a function that connects anew, and so asks `prepare` again.
 * @param {AbortSignal} signal @param {number | undefined} after From `seqOf`; without it, the stream begins now.
 * @param {() => Query | Promise<Query>} prepare Gives the query before each connection. No fact comes meanwhile.
 * @param {Listener} listener */
export function openStream(signal, after, prepare, listener) {
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;
  let attempt = 0;

  function close() {
    attempt++;
    source?.close();
    clearTimeout(timer);
  }

  function retry(wait = RETRY_MS) {
    close();
    setStale(signal, true);
    // At random, so that a hall full of pages does not come back all at once.
    timer = setTimeout(connect, wait * (1 + Math.random()));
  }

  function expectMore() {
    clearTimeout(timer);
    timer = setTimeout(retry, SILENCE_MS);
  }

  /** @param {MessageEvent} message */
  function receive(message) {
    expectMore();
    if (message.lastEventId) after = Number(message.lastEventId);
    if (RELOAD_KINDS.includes(message.type)) reload();
    else listener(message.type, JSON.parse(message.data), after ?? 0);
  }

  async function connect() {
    close();
    if (archive || signal.aborted || document.hidden) return;
    const mine = attempt;
    try {
      expectMore();
      const query = await prepare();
      if (mine !== attempt) return;
      source = new EventSource(download('/live', { ...query, after: after ?? 'now' }));
    } catch (error) {
      if (mine !== attempt) return;
      retry();
      if (error instanceof ApiError) return;
      throw error;
    }
    source.onopen = () => {
      setStale(signal, false);
      listener('open', {}, after ?? 0);
    };
    // A browser gives a source up for good only on an answer that is no stream.
    source.onerror = () => retry(source?.readyState === EventSource.CLOSED ? TURNED_AWAY_RETRY_MS : RETRY_MS);
    for (const kind of KINDS) source.addEventListener(kind, receive);
  }

  document.addEventListener('visibilitychange', connect, { signal });
  // A phone that changes its network would otherwise find out only by the silence.
  for (const change of ['offline', 'online']) addEventListener(change, connect, { signal });
  signal.addEventListener('abort', () => {
    close();
    setStale(signal, false);
  });
  connect();
  return connect;
}
