/* Says which encoding the server assumed for a file, and lets the reader choose another. */
import { h } from '../lib/dom.js';
import { strings } from '../lib/i18n.js';
import { field, notice } from './components.js';

const ENCODINGS = ['UTF-8', 'GB18030', 'Big5', 'Windows-1252', 'UTF-16LE', 'UTF-16BE'];

const t = strings({
  encoding: ['Encoding', '文件编码'],
  automatic: ['Automatic', '自动识别'],
  assumed: [
    'This file does not state its encoding, so {encoding} was assumed. If the text looks wrong, choose another.',
    '文件未标明编码，已按 {encoding} 读取。如有乱码，请另选编码。',
  ],
});

/** @param {string | undefined} chosen Undefined leaves it to the server.
 * @param {(encoding: string | undefined) => void} choose */
export function encodingPicker(chosen, choose) {
  const options = ENCODINGS.map((value) => h('option', { value, selected: value === chosen }, value));
  const onchange = () => choose(select.value || undefined);
  const select = h('select', { id: 'encoding', onchange }, h('option', { value: '' }, t('automatic')), options);
  return field(t('encoding'), select);
}

/** @param {string} encoding */
export function encodingNote(encoding) {
  return notice('plain', t('assumed', { encoding }));
}
