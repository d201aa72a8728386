/* The list of guides, and a page of the manual as packaging/guides.py wrote it. `?at=` names a heading. */
import { ApiError, getFile } from '../lib/api.js';
import { h, useStyles } from '../lib/dom.js';
import { language } from '../lib/i18n.js';
import { href, setAddress } from '../lib/router.js';
import { t } from '../strings/guides.js';
import { notice, pageHeader, scroller } from '../ui/components.js';
import { GUIDES } from '../ui/guide-links.js';

/** A text, or an element whose children are markup too.
 * @typedef {string | [tag: string, attributes: Record<string, string>, children: any[]]} Markup */

/** @param {Markup} markup @returns {HTMLElement | string} */
function build(markup) {
  if (typeof markup === 'string') return markup;
  const [tag, attributes, children] = markup;
  if (tag === 'code') return code(children.join(''));
  const node = /** @type {HTMLElement} */ (h(tag, attributes, children.map(build)));
  if (node instanceof HTMLTableElement) return labelled(node);
  return tag === 'pre' ? scroller(t('code'), node) : node;
}

/** A browser would end a line after the dashes of a flag. @param {string} text */
function code(text) {
  return h('code', text.split(/(--[\w-]+)/).map((part, index) => (index % 2 ? h('span.flag', part) : part)));
}

/** On a phone a row's cells stand under each other, so each has to say its column.
 * @param {HTMLTableElement} table */
function labelled(table) {
  const [head, ...rows] = table.rows;
  const titles = [...head.cells].map((cell) => cell.textContent ?? '');
  if (titles.length > 2)
    for (const row of rows) for (const cell of row.cells) cell.dataset.column = titles[cell.cellIndex];
  return scroller(titles.join(', '), table);
}

function guideList() {
  const cards = GUIDES.map((name) =>
    h('div.card.padded', h('h2', h('a', { href: href(`/guides/${name}`) }, t(name))), h('p.muted', t(`${name}Hint`))),
  );
  return h('div.page', pageHeader(t('title')), h('div.columns', cards));
}

/** @param {string} path @param {HTMLElement[]} headings @param {string} lang */
function contents(path, headings, lang) {
  const links = headings
    .filter((heading) => heading.tagName === 'H2')
    .map((heading) => h('a', { href: href(path, { at: heading.id }), lang }, heading.textContent));
  return h('nav.no-print', { 'aria-label': t('contents') }, h('a.all', { href: href('/guides') }, t('all')), links);
}

/** Before a link is followed, puts its section in the address, so that Back returns there.
 * @param {Event} click @param {string} path @param {HTMLElement[]} headings */
function keepPlace(click, path, headings) {
  const link = /** @type {Element} */ (click.target).closest('a');
  if (!link) return;
  const above = headings.filter((heading) => heading.compareDocumentPosition(link) & Node.DOCUMENT_POSITION_FOLLOWING);
  setAddress(path, { at: above.at(-1)?.id });
}

/** @param {HTMLElement} heading */
function goTo(heading) {
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  heading.scrollIntoView();
}

/** @param {import('../lib/router.js').PageRequest} request */
export default async function guidesPage({ params: { name }, query, signal, setTitle }) {
  if (!name) {
    setTitle(t('title'));
    return guideList();
  }
  if (!/^[\w-]+$/.test(name)) throw new ApiError(404, 'not_found', '');
  const [guide] = await Promise.all([getFile(`guides/${name}.json`, { signal }), useStyles('styles/guides.css')]);
  const shown = language() in guide ? language() : 'en';
  const lang = shown === 'zh' ? 'zh-CN' : 'en-GB';
  const [title, ...blocks] = guide[shown].map(build);
  title.lang = lang;
  setTitle(title.textContent);

  const path = `/guides/${name}`;
  const article = h('article.card', { lang }, blocks);
  const headings = /** @type {HTMLElement[]} */ ([...article.querySelectorAll('h2, h3')]);
  const wanted = headings.find((heading) => heading.id === query.get('at'));
  if (wanted) requestAnimationFrame(() => goTo(wanted)); // by then the page is shown
  return h(
    'div.guide',
    { onclick: (/** @type {Event} */ click) => keepPlace(click, path, headings) },
    h('header.stack', title, shown !== language() && notice('plain', t('onlyEnglish'))),
    contents(path, headings, lang),
    article,
  );
}
