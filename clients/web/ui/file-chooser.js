/* A control for choosing a file. The browser's own has its words in the browser's language, not the page's. */
import { h } from '../lib/dom.js';
import { strings } from '../lib/i18n.js';

const t = strings({ choose: ['Choose a file', '选择文件'] });

/** The real input lies unseen over the button, and takes the click, the focus and a dropped file.
 * @param {import('../lib/dom.js').Attributes} [attributes] Of that input. */
export function fileChooser(attributes = {}) {
  const input = h('input', { type: 'file', title: t('choose'), ...attributes });
  const chosen = h('bdi.name.muted');
  input.addEventListener('change', () => (chosen.textContent = input.files?.[0]?.name ?? ''));
  return h('span.file-chooser', input, h('span.button', { 'aria-hidden': 'true' }, t('choose')), chosen);
}
