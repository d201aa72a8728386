/* What stands in for content. Each says what to do next. */
import { ApiError } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { locale } from '../lib/i18n.js';
import { t } from '../strings/common.js';

/** @param {string} title @param {import('../lib/dom.js').Child[]} advice */
export function emptyState(title, ...advice) {
  return h('div.state', h('p.state-title', title), advice.map((line) => h('p', line)));
}

export function loadingState() {
  return h('div.state', { role: 'status' }, h('span.spinner'), h('p', t('loading')));
}

/** @param {unknown} error */
function errorKind(error) {
  if (error instanceof ApiError && error.status === 404) return 'notFound';
  if (error instanceof ApiError && error.isPassing() && error.status !== 500) return 'offline';
  return 'failed';
}

/** @param {unknown} error @param {() => void} retry */
export function errorState(error, retry) {
  const kind = errorKind(error);
  return h(
    'div.state',
    { role: 'alert' },
    h('h1.state-title', t(kind)),
    kind === 'failed' && h('details', h('summary', t('cause')), h('code', { lang: 'en' }, String(error))),
    h('p', t(`${kind}Hint`)),
    kind === 'notFound'
      ? h('a.button', { href: '#/' }, t('toFront'))
      : h('button.button', { onclick: retry }, t('retry')),
  );
}

/** A banner over every page, for as long as the page may be out of date. */
export const staleBanner = h('div.offline', { role: 'status' });

/** @type {Set<object>} The streams and reads that are failing. */
const failing = new Set();
let staleSince = new Date();

/** While anything fails, what has the class "while-current" is hidden, since nobody knows who is online.
 * @param {object} source @param {boolean} stale */
export function setStale(source, stale) {
  if (!failing.size) staleSince = new Date();
  if (stale) failing.add(source);
  else failing.delete(source);
  const text = failing.size ? t('reconnecting', { time: staleSince.toLocaleTimeString(locale()) }) : '';
  if (staleBanner.textContent !== text) staleBanner.textContent = text;
  document.body.classList.toggle('stale', failing.size > 0);
}
