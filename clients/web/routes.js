/* The pages. Each is fetched when it is first visited; lib/router.js says what a page exports. */

/** `:name` is a whole number, and `:name*` the rest of the path.
 * @type {import('./lib/router.js').Route[]} */
export const routes = [
  { path: '/', load: () => import('./pages/front.js') },
];

/** The links in the header. `label` is a key of strings/common.js.
 * @type {{path: string, label: import('./strings/common.js').Key, needsServer?: boolean}[]} */
export const menu = [
  { path: '/', label: 'live', needsServer: true },
];
