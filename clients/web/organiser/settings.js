/* The controls for a match's settings. An empty one leaves the preset's value, or the default. */
import { allRules, definitionOf, rulesName } from '../games/registry.js';
import { h } from '../lib/dom.js';
import { inLanguage } from '../lib/i18n.js';
import { field } from '../ui/components.js';
import { choiceField, fieldGrid, numberField, switchField, textField, timeField } from './forms.js';
import { t } from './strings.js';

export const SECOND = 1000;
const MINUTE = 60 * SECOND;

/** @param {import('./strings.js').Key} name @param {string[]} words @param {(word: any) => string} [label] */
export function optionalChoice(name, words, label = t) {
  return choiceField(name, [['', t('usual')], ...words.map((word) => [word, label(word)])]);
}

/** @param {import('./strings.js').Key} name @param {number} [min] */
export function optionalNumber(name, min = 1) {
  return numberField(name, { min, placeholder: t('usual') });
}

/** @param {import('./strings.js').Key} name @param {number} unit */
export function optionalTime(name, unit) {
  return timeField(name, unit, { placeholder: t('usual') });
}

/** @param {import('../games/types.js').Setting} setting */
function gameSetting({ name, label, min }) {
  const input = h('input', { name, type: 'number', min, autocomplete: 'off', placeholder: t('usual') });
  return field(inLanguage(label), input);
}

export function mainSettings() {
  return [
    optionalChoice('rules', allRules, rulesName),
    optionalNumber('best_of'),
    optionalTime('clock_ms', MINUTE),
    optionalTime('pace_ms', SECOND),
  ];
}

export function furtherSettings() {
  const fields = fieldGrid(
    optionalTime('increment_ms', SECOND),
    optionalTime('grace_ms', MINUTE),
    optionalTime('no_show_ms', MINUTE),
    optionalChoice('no_show', ['forfeit', 'hold']),
    optionalChoice('illegal', ['lose', 'retry']),
    optionalNumber('deciders', 0),
    allRules.flatMap((rules) => definitionOf(rules).settings ?? []).map(gameSetting),
    optionalNumber('opening_book'),
    textField('position', { placeholder: t('usual') }),
    switchField('play_all'),
    switchField('practice'),
  );
  return h('details', h('summary', t('furtherSettings')), fields);
}
