import { definitionOf, rulesName } from '../games/registry.js';
import { h } from '../lib/dom.js';
import { inLanguage } from '../lib/i18n.js';
import { t } from './strings.js';

/** A game's rules in a few lines, if its folder gives them. @param {string} rules @param {boolean} open */
export function rulesSummary(rules, open) {
  const { summary } = definitionOf(rules);
  if (!summary) return null;
  const lines = inLanguage(summary).split('\n').map((line) => h('li', line));
  return h('details.rules-summary', { open }, h('summary', t('rulesOf', { rules: rulesName(rules) })), h('ul', lines));
}
