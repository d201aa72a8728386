/* A question over the page. The browser's own confirm() has its buttons in the browser's language, not the page's. */
import { h } from '../lib/dom.js';
import { strings } from '../lib/i18n.js';

const t = strings({ back: ['Go back', '返回'] });

/** Leaving the page is a no. @param {string} question @param {string} yes The label of the button that agrees.
 * @returns {Promise<boolean>} */
export function confirmed(question, yes) {
  const agree = h('button.button.primary', { onclick: () => dialog.close('yes') }, yes);
  const decline = h('button.button', { autofocus: true, onclick: () => dialog.close() }, t('back'));
  const content = h('div.stack', h('p', question), h('div.actions', agree, decline));
  const dialog = h('dialog.card.question', { 'aria-label': question }, content);
  const open = new AbortController();
  addEventListener('hashchange', () => dialog.close(), { signal: open.signal });
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      open.abort();
      dialog.remove();
      resolve(dialog.returnValue === 'yes');
    });
  });
}
