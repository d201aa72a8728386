/* What stands in for content. Each says what to do next. */
import { ApiError } from '../lib/api.js';
import { h } from '../lib/dom.js';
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
  if (error instanceof ApiError && error.status === 0) return 'offline';
  return 'failed';
}

/** @param {unknown} error @param {() => void} retry */
export function errorState(error, retry) {
  const kind = errorKind(error);
  return h(
    'div.state',
    { role: 'alert' },
    h('h1.state-title', t(kind)),
    kind === 'failed' && h('p', h('code', error instanceof Error ? error.message : String(error))),
    h('p', t(`${kind}Hint`)),
    kind === 'notFound'
      ? h('a.button', { href: '#/' }, t('toFront'))
      : h('button.button', { onclick: retry }, t('retry')),
  );
}

/** A banner over every page, for as long as the page's stream is cut. */
export const offlineBanner = h('div.offline', { role: 'status' });

/** @param {boolean} offline */
export function setOffline(offline) {
  offlineBanner.textContent = offline ? t('reconnecting') : '';
}
