/* What the server says, in the reader's language. The server gives English, with an id and the values in it. */
import { allRules, definitionOf, endingName, rulesName, sideName } from '../games/registry.js';
import { h } from '../lib/dom.js';
import { language } from '../lib/i18n.js';
import { sentences } from '../strings/sentences.js';

/** @typedef {import('../lib/types.js').Sentence} Sentence */

const games = allRules.map(definitionOf);
/** @type {Map<string, string>} */
const chinese = new Map([sentences, ...games.map((game) => game.sentences ?? {})].flatMap(Object.entries));
const terms = new Map(games.flatMap((game) => Object.entries(game.terms ?? {})));

/** @param {string} word */
function wordInChinese(word) {
  const names = allRules.flatMap((rules) => [sideName(rules, word), endingName(rules, word)]);
  const isTranslated = (/** @type {string} */ name) => name !== word && name !== word.replaceAll('_', ' ');
  return terms.get(word) ?? [rulesName(word), ...names].find(isTranslated);
}

/** @param {string | number | Sentence | undefined} value @param {boolean} isWord @returns {string | undefined} */
function valueInChinese(value, isWord) {
  if (value === undefined) return undefined;
  if (typeof value === 'object') return inChinese(value);
  return isWord ? wordInChinese(String(value)) : String(value);
}

/** Undefined unless all of it can be translated. @param {Sentence} sentence @returns {string | undefined} */
function inChinese({ id, args }) {
  let whole = true;
  const text = chinese.get(id ?? '')?.replace(/\{(\*?)(\w+)\}/g, (_, star, name) => {
    const value = valueInChinese(args?.[name], star === '*');
    if (value === undefined) whole = false;
    return value ?? '';
  });
  return whole ? text : undefined;
}

/** Undefined for a reader of English, and where there is no translation. @param {Sentence} sentence */
export function translated(sentence) {
  return language() === 'zh' ? inChinese(sentence) : undefined;
}

/** @param {Sentence} sentence @param {string} english @returns {import('../lib/dom.js').Child} */
export function sentenceText(sentence, english) {
  return translated(sentence) ?? (sentence.id ? h('span', { lang: 'en' }, english) : english);
}
