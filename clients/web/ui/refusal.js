/* A refusal in the reader's language. The server speaks English alone. */
import { allRules, endingName, rulesName, sideName } from '../games/registry.js';
import { h } from '../lib/dom.js';
import { language } from '../lib/i18n.js';
import { t } from '../strings/common.js';
import { refusals, words } from '../strings/refusals.js';

const patterns = Object.entries(refusals).map(([format, chinese]) => {
  const literal = format.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  const source = literal.replaceAll('%s', '(.*?)').replaceAll('%d', '(-?\\d+)').replaceAll('%c', '(.)');
  return { pattern: new RegExp(`^${source}$`, 's'), chinese };
});

/** @param {string} word */
function wordInChinese(word) {
  if (Object.hasOwn(words, word)) return words[word];
  const names = allRules.flatMap((rules) => [sideName(rules, word), endingName(rules, word)]);
  return [rulesName(word), ...names].find((name) => name !== word && name !== word.replaceAll('_', ' '));
}

/** Undefined unless all of it can be translated. @param {string} message @returns {string | undefined} */
export function inChinese(message) {
  for (const { pattern, chinese } of patterns) {
    const values = message.match(pattern);
    if (!values) continue;
    let whole = true;
    const text = chinese.replace(/\{(\*?)(\d)\}/g, (_, translated, i) => {
      const value = translated ? (wordInChinese(values[i]) ?? inChinese(values[i])) : values[i];
      whole &&= value !== undefined;
      return value ?? '';
    });
    if (whole) return text;
  }
  return undefined;
}

/** As a sentence, and without what only a program needs to be told. @param {string} message */
function inEnglish(message) {
  const cause = message.replace(/^the position is not one of \w+: /, '');
  return cause.replace(/^[a-z](?=[a-z']* )/, (letter) => letter.toUpperCase());
}

/** @param {import('../lib/api.js').ApiError} error @returns {import('../lib/dom.js').Child} */
export function refusalText({ status, code, message }) {
  // A proxy answers for a server that is down.
  if (!status || (!code && status >= 500)) return t('offline');
  if (language() !== 'zh') return inEnglish(message);
  return inChinese(message) ?? [t('refused'), h('span', { lang: 'en' }, message)];
}
