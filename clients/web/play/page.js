/* What the pages under "Play" share: their tabs, the server's terms, and the notice that casual play is off. */
import { allRules, definitionOf } from '../games/registry.js';
import { get } from '../lib/api.js';
import { fill, h, useStyles } from '../lib/dom.js';
import { follow } from '../lib/follow.js';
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

/** @param {string} address Of the page's own tab. @param {HTMLElement} content @param {AbortSignal} signal
 * @param {(terms: import('./types.js').Terms) => void} [drawTerms] Is called now, and whenever they change. */
export async function playPage(address, content, signal, drawTerms) {
  const links = pages().map((page) => ({ ...page, current: page.href === address }));
  const off = emptyState(t('off'), t('offHint'));
  const body = h('div');
  let drawnAs = '';

  /** @param {import('./types.js').Terms} terms */
  function draw(terms) {
    if (JSON.stringify(terms) === drawnAs) return;
    drawnAs = JSON.stringify(terms);
    drawTerms?.(terms);
    const wanted = terms.enabled ? content : off;
    if (body.firstChild !== wanted) fill(body, wanted);
  }

  await Promise.all([follow(signal, () => get('/play', {}, { signal }), draw), useStyles('play/play.css')]);
  return h('div.stack.play', h('h1.unseen', links.find(({ current }) => current)?.label), tabs(links), body);
}
