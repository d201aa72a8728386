import { h } from '../lib/dom.js';
import { t } from '../strings/contest.js';

export const PAGE_SIZE = 50;

/** The page that an address asks for, from 1. @param {URLSearchParams} query */
export function pageAsked(query) {
  return Math.max(1, Math.floor(Number(query.get('page'))) || 1);
}

/** One page of a list whose latest come first, and links to its neighbours.
 * @template T @param {T[]} items @param {number} page @param {(page: number) => string} address */
export function paged(items, page, address) {
  const links = h(
    'div.actions',
    page > 1 && h('a.button', { href: address(page - 1) }, t('later')),
    items.length > page * PAGE_SIZE && h('a.button', { href: address(page + 1) }, t('earlier')),
  );
  return { items: items.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE), links: links.hasChildNodes() && links };
}
