/* The one module that fetches. Paths are those under /api/v1, such as "/games/17".
 *
 * In an archive (see config.js) there is no server, and the same calls read files:
 *
 *   get('/games/17')                data/games/17.json      any parameters are ignored
 *   list('/matches', { team })      data/matches.json       the whole list as one page, filtered here
 *   list('/games', { match: 3 })    data/matches/3/games.json
 *   list('/rulings', { team })      data/teams/5/rulings.json
 *   download('/games/17.wtn')       data/games/17.wtn
 */
import { archive } from '../config.js';

/** @typedef {Record<string, string | number | boolean | null | undefined>} Query */
/** @typedef {{token?: string, signal?: AbortSignal, patienceMs?: number, asFile?: boolean}} Options
 * With `asFile`, a reply that is no refusal comes as a Blob. */

const PAGE_LIMIT = 1000;
/** Before each new try of a read that a busy server has turned away. */
const BUSY_WAITS_MS = [1000, 4000];
/** After so long a reply counts as lost. The server itself waits 20 s for a turn, and 2 minutes for an upload. */
const PATIENCE_MS = 30000;
const UPLOAD_PATIENCE_MS = 150000;

/** @type {WeakMap<object, number>} */
const seqs = new WeakMap();

let organiserToken = '';
/** When the server of the last reply started. */
let serverStarted = '';

/** Tells the page when a reply comes from a server that has started anew, and so may have other data.
 * @param {Response} response */
function noticeRestart({ headers }) {
  const before = serverStarted;
  serverStarted = headers.get('Arbiter-Started') ?? before;
  if (before && before !== serverStarted) dispatchEvent(new Event('serverrestarted'));
}

/** Reads then go with this token, so that an organiser does not wait behind spectators. @param {string} token */
export function readAsOrganiser(token) {
  organiserToken = token;
}

/** The last change that all of these replies show, after which a stream can begin.
 * @param {object[]} replies Of `get` or `list`. */
export function seqOf(...replies) {
  return Math.min(...replies.map((reply) => seqs.get(reply) ?? 0));
}

/** A refusal, with the server's own words. The status is 0 if the server could not be reached. */
export class ApiError extends Error {
  /** @param {number} status @param {string} code @param {string} message
   * @param {import('./types.js').Sentence} [rest] The error's other members. */
  constructor(status, code, message, { id, args, ...details } = {}) {
    super(message);
    this.status = status;
    this.code = code;
    this.id = id;
    this.args = args;
    /** @type {Record<string, any>} */
    this.details = details;
  }

  /** Whether the server, or a proxy in its place, is only away or busy. */
  isPassing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** "?a=1&b=2" without what is null or undefined, or "". @param {Query} query */
export function queryString(query) {
  const given = Object.entries(query).filter(([, value]) => value !== null && value !== undefined);
  const text = given.map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`).join('&');
  return text && `?${text}`;
}

/** The address of a file or a stream. @param {string} path @param {Query} [query] */
export function download(path, query = {}) {
  return archive ? `data${path}` : `api/v1${path}${queryString(query)}`;
}

/** A change is never sent twice: its sender is told, and decides.
 * @param {string} url @param {RequestInit} init */
async function fetchPatiently(url, init) {
  for (const wait of init.method ? [] : BUSY_WAITS_MS) {
    const response = await fetch(url, init);
    if (!response.headers.has('Retry-After')) return response;
    await new Promise((resolve) => setTimeout(resolve, wait * (1 + Math.random())));
  }
  return fetch(url, init);
}

/** @param {string} url @param {RequestInit} init @param {Options} options @returns {Promise<any>} */
async function request(url, init, { token, signal, patienceMs, asFile }) {
  const headers = new Headers(init.headers);
  if (token) headers.set('Authorization', `Bearer ${encodeURI(token)}`);
  const call = new AbortController();
  const giveUp = () => call.abort();
  const timer = setTimeout(giveUp, patienceMs ?? (init.body instanceof Blob ? UPLOAD_PATIENCE_MS : PATIENCE_MS));
  signal?.addEventListener('abort', giveUp);
  let response, text;
  try {
    signal?.throwIfAborted();
    response = await fetchPatiently(url, { ...init, headers, signal: call.signal });
    if (asFile && response.ok) return await response.blob();
    text = await response.text();
  } catch (error) {
    throw signal?.aborted ? error : new ApiError(0, 'offline', 'the server cannot be reached');
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', giveUp);
  }
  noticeRestart(response);
  const json = response.headers.get('Content-Type')?.includes('json') && text ? JSON.parse(text) : null;
  if (json) seqs.set(json, Number(response.headers.get('Arbiter-Seq')));
  if (response.ok) return json;
  const error = json?.error ?? {};
  throw new ApiError(response.status, error.code ?? '', error.message ?? response.statusText, error);
}

/** Where `get` reads. @param {string} path @param {Query} [query] */
export function jsonAddress(path, query) {
  return download(archive ? `${path}.json` : path, query);
}

/** @param {string} path @param {Query} [query] @param {Options} [options] */
export function get(path, query = {}, options = {}) {
  return request(jsonAddress(path, query), {}, { token: organiserToken, ...options });
}

/** A JSON file of the site itself, such as "guides/teams.json". @param {string} address @param {Options} [options] */
export function getFile(address, options = {}) {
  return request(address, {}, options);
}

/** A Blob is sent as it is, and anything else as JSON.
 * @param {string} method @param {string} path @param {unknown} body
 * @param {Options & {query?: Query}} [options] */
export function send(method, path, body, options = {}) {
  const raw = body instanceof Blob;
  const headers = { 'Content-Type': raw ? 'application/octet-stream' : 'application/json' };
  const init = { method, headers, body: raw ? body : JSON.stringify(body) };
  return request(download(path, options.query), init, options);
}

/** @param {string} path @param {unknown} [body] @param {Options & {query?: Query}} [options] */
export function post(path, body = {}, options = {}) {
  return send('POST', path, body, options);
}

/** @param {any} item @param {Query} query */
function fits(item, { event, match, team, named, state, after }) {
  const stateFits = state === 'unfinished' ? !item.ended_at : item.state === state;
  return (
    (!after || item.id > after) &&
    (!event || item.event === event) &&
    (!match || item.match === match) &&
    (!team || [item.a, item.b].includes(team)) &&
    (!named || item.name === named) &&
    (!state || stateFits)
  );
}

/** @param {string} path @param {Query} query @param {Options} options @returns {Promise<any[]>} */
async function listFromArchive(path, query, options) {
  if (path === '/rulings' && query.team) {
    const [{ id }] = await listFromArchive('/teams', { named: query.team }, options);
    return (await get(`/teams/${id}/rulings`, {}, options)).items;
  }
  const { items } = await get(path === '/games' ? `/matches/${query.match}/games` : path, {}, options);
  return items.filter((/** @type {unknown} */ item) => fits(item, query));
}

/** A list's items, oldest first: all its pages, or the first `query.limit` items.
 * @param {string} path @param {Query} [query] @param {Options} [options] @returns {Promise<any[]>} */
export async function list(path, query = {}, options = {}) {
  const most = Number(query.limit ?? Infinity);
  if (archive) return (await listFromArchive(path, query, options)).slice(0, most);
  /** @type {unknown[]} */
  const items = [];
  let after = query.after;
  do {
    const page = await get(path, { ...query, after, limit: Math.min(most - items.length, PAGE_LIMIT) }, options);
    if (!seqs.has(items)) seqs.set(items, seqOf(page));
    items.push(...page.items);
    after = page.next;
  } while (after && items.length < most);
  return items;
}
