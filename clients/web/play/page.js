/* What the pages under "Play" share: their tabs, and the notice that casual play is off. */
import { allRules, definitionOf } from '../games/registry.js';
import { h } from '../lib/dom.js';
import { inLanguage } from '../lib/i18n.js';
import { href } from '../lib/router.js';
import { tabs } from '../ui/components.js';
import { emptyState } from '../ui/states.js';
import { puzzlesAddress } from './puzzle-levels.js';
import { t } from './strings.js';

function pages() {
  const puzzlePages = allRules.flatMap((rules) => {
    const { puzzles } = definitionOf(rules);
    return puzzles ? [{ label: inLanguage(puzzles.title), href: puzzlesAddress(rules) }] : [];
  });
  const editor = { label: t('editor'), href: href('/play/editor') };
  return [{ label: t('newGame'), href: href('/play') }, editor, ...puzzlePages];
}

/** @param {string} address Of the page's own tab. @param {import('./types.js').Terms} terms
 * @param {() => import('../lib/dom.js').Child} content */
export function playPage(address, terms, content) {
  const links = pages().map((page) => ({ ...page, current: page.href === address }));
  const body = terms.enabled ? content() : emptyState(t('off'), t('offHint'));
  return h('div.stack.play', h('h1.unseen', links.find(({ current }) => current)?.label), tabs(links), body);
}
