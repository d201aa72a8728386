/* Why a request came to nothing, in the reader's language and in the words of the form that was sent. */
import { h } from '../lib/dom.js';
import { language } from '../lib/i18n.js';
import { t } from '../strings/common.js';
import { sentences as ofAnyPage } from '../strings/sentences/refusals.js';
import { sentenceParts } from './sentence.js';
import { isTime } from './sentence-values.js';

/** @typedef {import('../lib/api.js').ApiError} ApiError */

/** Two ids are the site's own. @param {ApiError} error */
function idOf({ status, code, id, args }) {
  // A proxy answers for a server that is down.
  if (!status || (!code && status >= 500)) return 'no_answer';
  if (id === 'field_out_of_range' && isTime(String(args?.field))) return 'time_out_of_range';
  return id;
}

/** Of an impossible position, only the cause is news. @param {ApiError} error */
function serversEnglish({ id, message }) {
  return id === 'impossible_position' ? message.slice(message.indexOf(': ') + ': '.length) : message;
}

/** @param {ApiError} error @param {import('./sentence.js').Context} [context] @returns {HTMLElement} */
export function refusalText(error, { sentences, form } = {}) {
  const sentence = { id: idOf(error), args: error.args };
  const parts = sentenceParts(sentence, { sentences: { ...ofAnyPage, ...sentences }, form });
  if (language() === 'zh') return h('span', parts ?? [t('refused'), h('span', { lang: 'en' }, error.message)]);
  const [first, ...rest] = parts ?? [serversEnglish(error)];
  const opening = typeof first === 'string' && first.replace(/^[a-z](?=[a-z']* )/, (letter) => letter.toUpperCase());
  return h('span', opening || first, rest);
}
