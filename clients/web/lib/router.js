/* Hash routes, such as #/games/17?ply=12.
 *
 * A page is a module whose default export takes a PageRequest and resolves to the page's node. The page before stays
 * until then, so nothing flashes. What a page throws is shown with a way out. Whatever it starts (timers,
 * listeners) must stop when `request.signal` aborts. A request that was given the signal then throws an AbortError,
 * which ends the work that awaited it and need not be caught. A page keeps what it shows true with lib/follow.js. */
import { ApiError, queryString } from './api.js';
import { loadAgainWhenServed } from './recover.js';
import { errorState, loadingState } from '../ui/states.js';

/**
 * @typedef {object} PageRequest
 * @property {Record<string, string>} params The `:name` parts of the path.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborts when the visitor leaves.
 * @property {(title: string) => void} setTitle
 */
/** @typedef {{default: (request: PageRequest) => Node | Promise<Node>}} Page */
/** @typedef {{path: string, load: () => Promise<Page>, bare?: boolean}} Route `bare` hides the header. */
/** @typedef {(node: Node, path: string, bare: boolean) => void} Frame */

const PATIENCE_MS = 400;
const RETRY_MS = 3000;

/** The present page's address. A new one is in `location` a moment before the router hears of it. */
let presentAddress = '';

/** Draws the present page again. */
export function reload() {
  dispatchEvent(new Event('hashchange'));
}

/** @param {string} path @param {import('./api.js').Query} [query] */
export function href(path, query = {}) {
  return `#${path}${queryString(query)}`;
}

/** @param {string} path @param {import('./api.js').Query} [query] */
export function go(path, query) {
  if (location.hash === href(path, query)) reload();
  else location.hash = href(path, query);
}

/** Changes the address alone: no new page, and no step for the Back button. It does nothing if the visitor is leaving.
 * @param {string} path @param {import('./api.js').Query} [query] */
export function setAddress(path, query) {
  if (location.hash !== presentAddress || location.hash === href(path, query)) return;
  history.replaceState(null, '', href(path, query));
  presentAddress = location.hash;
}

/** @param {Route[]} routes @param {string} path */
function findRoute(routes, path) {
  for (const route of routes) {
    const pattern = route.path.replace(/:(\w+)(\*?)/g, (_, name, rest) => `(?<${name}>${rest ? '.*' : '\\d+'})`);
    const found = path.match(`^${pattern}/?$`);
    if (found) return { route, params: { ...found.groups } };
  }
  throw new ApiError(404, 'not_found', '');
}

/** @param {Route[]} routes @param {Frame} show @param {AbortSignal} signal */
async function showPage(routes, show, signal) {
  const [path, query] = (location.hash.slice(1) || '/').split('?');
  const setTitle = (/** @type {string} */ title) => {
    if (!signal.aborted) document.title = title ? `${title} · Arbiter` : 'Arbiter';
  };
  const waiting = setTimeout(() => signal.aborted || show(loadingState(), path, false), PATIENCE_MS);
  try {
    const { route, params } = findRoute(routes, path);
    const page = await route.load();
    signal.throwIfAborted();
    const node = await page.default({ params, query: new URLSearchParams(query), signal, setTitle });
    signal.throwIfAborted();
    show(node, path, route.bare ?? false);
    dispatchEvent(new Event('pageshown'));
  } catch (error) {
    if (signal.aborted) return;
    setTitle('');
    show(errorState(error, error instanceof ApiError ? reload : () => location.reload()), path, false);
    if (error instanceof ApiError) {
      if (error.isPassing()) setTimeout(() => signal.aborted || reload(), RETRY_MS);
    } else {
      console.error(error);
      loadAgainWhenServed(signal);
    }
  } finally {
    clearTimeout(waiting);
  }
}

/** @param {Route[]} routes @param {Frame} show */
export function startRouter(routes, show) {
  let present = new AbortController();
  addEventListener('unhandledrejection', (event) => {
    if (event.reason?.name === 'AbortError') event.preventDefault();
  });
  addEventListener('hashchange', () => {
    present.abort();
    present = new AbortController();
    presentAddress = location.hash;
    showPage(routes, show, present.signal);
  });
  reload();
}
