/* Chinese and English. Each area keeps its words in a file of strings/:
 *
 *   export const t = strings({ round: ['Round {n}', '第 {n} 轮'], games: ['{n} game{s}', '{n} 局'] });
 *   t('round', { n: 3 })
 *
 * A change of language draws the page anew, so call `t` while drawing and never when a module loads. */
import { prefer, preference } from './preferences.js';

/** @typedef {[english: string, chinese: string]} Words */

/** @returns {'en' | 'zh'} */
export function language() {
  const wanted = [preference('language') ?? '', ...navigator.languages].find((tag) => /^(en|zh)\b/.test(tag));
  return wanted?.startsWith('zh') ? 'zh' : 'en';
}

export function locale() {
  return language() === 'zh' ? 'zh-CN' : 'en-GB';
}

export function switchLanguage() {
  prefer('language', language() === 'zh' ? 'en' : 'zh');
}

/** @param {Words} words */
export function inLanguage([english, chinese]) {
  return language() === 'zh' ? chinese : english;
}

/** `{s}` is "s" unless `n` is 1. A key that is not in the table is shown as it is, for the server may add
 * states and reasons.
 * @template {string} K @param {Record<K, Words>} table
 * @returns {(key: K, values?: Record<string, string | number>) => string} */
export function strings(table) {
  return (key, values = {}) => {
    if (!Object.hasOwn(table, key)) return key.replaceAll('_', ' ');
    return inLanguage(table[key]).replace(/\{(\w+)\}/g, (_, name) =>
      name === 's' ? (values.n === 1 ? '' : 's') : String(values[name]),
    );
  };
}
