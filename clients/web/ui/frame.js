/* What surrounds every page: the header, the switches for language and colours, and the banner of a stale page. */
import { archive } from '../config.js';
import { fill, h, patch } from '../lib/dom.js';
import { locale, switchLanguage } from '../lib/i18n.js';
import { prefer, preference } from '../lib/preferences.js';
import { href, reload } from '../lib/router.js';
import { menu } from '../routes.js';
import { t } from '../strings/common.js';
import { iconButton } from './components.js';
import { createSeatLink } from './seat-link.js';
import { staleBanner } from './states.js';
import { noteTyped } from './typed.js';

const systemDark = matchMedia('(prefers-color-scheme: dark)');

function isDark() {
  return preference('theme') ? preference('theme') === 'dark' : systemDark.matches;
}

/** @param {string} path */
function menuLinks(path) {
  return menu
    .filter((item) => !(archive && item.needsServer))
    .map((item) => {
      const current = path === item.path || path.startsWith(`${item.path}/`);
      return h('a', { href: href(item.path), 'aria-current': current && 'page' }, t(item.label));
    });
}

/** Finds a link or a control again once its page has been drawn anew. @param {Element | null} element */
function selectorOf(element) {
  const key = ['id', 'href'].find((name) => element?.hasAttribute(name));
  return key && `[${key}="${CSS.escape(element?.getAttribute(key) ?? '')}"]`;
}

/** @returns {import('../lib/router.js').Frame} */
export function createFrame() {
  const header = h('header.site-header');
  const main = h('main', { tabindex: -1 });
  const seatLink = createSeatLink();
  let shownPath = '';

  function changeLanguage() {
    const [address, restore] = [location.hash, noteTyped(main)];
    switchLanguage();
    reload();
    addEventListener('pageshown', () => location.hash === address && restore(), { once: true });
  }

  function changeTheme() {
    prefer('theme', isDark() ? 'light' : 'dark');
    drawHeader();
  }

  function drawHeader() {
    document.documentElement.lang = locale();
    document.documentElement.dataset.theme = isDark() ? 'dark' : 'light';
    patch(
      header,
      h('button.skip.button', { onclick: () => main.focus() }, t('skip')),
      h('a.brand', { href: '#/' }, h('img', { src: 'icon.svg', alt: '' }), 'Arbiter'),
      h('nav', { 'aria-label': t('menu') }, menuLinks(shownPath)),
      h('button.icon-button.language', { onclick: changeLanguage }, t('otherLanguage')),
      iconButton(isDark() ? 'sun' : 'moon', t(isDark() ? 'toLight' : 'toDark'), changeTheme),
    );
  }

  systemDark.addEventListener('change', drawHeader);
  drawHeader();
  fill(document.body, header, seatLink.node, staleBanner, main);

  return (node, path, bare) => {
    const moved = shownPath !== '' && path !== shownPath;
    shownPath = path;
    drawHeader();
    seatLink.showOn(path);
    document.body.classList.toggle('bare', bare);
    const twin = main.contains(document.activeElement) && selectorOf(document.activeElement);
    fill(main, node);
    if (twin && !moved) /** @type {HTMLElement | null} */ (main.querySelector(twin))?.focus({ preventScroll: true });
    if (moved) {
      main.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
  };
}
