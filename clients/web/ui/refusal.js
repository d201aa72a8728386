/* A refusal in the reader's language. */
import { h } from '../lib/dom.js';
import { language } from '../lib/i18n.js';
import { t } from '../strings/common.js';
import { translated } from './sentence.js';

/** @typedef {import('../lib/api.js').ApiError} ApiError */

/** As a sentence, and without what only a program needs to be told. @param {ApiError} error */
function inEnglish({ id, message }) {
  const cause = id === 'impossible_position' ? message.slice(message.indexOf(': ') + ': '.length) : message;
  return cause.replace(/^[a-z](?=[a-z']* )/, (letter) => letter.toUpperCase());
}

/** @param {ApiError} error @returns {import('../lib/dom.js').Child} */
export function refusalText(error) {
  // A proxy answers for a server that is down.
  if (!error.status || (!error.code && error.status >= 500)) return t('offline');
  if (language() !== 'zh') return inEnglish(error);
  return translated(error) ?? [t('refused'), h('span', { lang: 'en' }, error.message)];
}
