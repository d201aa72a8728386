/* A box in which a move is typed: for an operator, who has it as text, and where a board takes no input. */
import { definitionOf } from '../games/registry.js';
import { h } from '../lib/dom.js';
import { field } from '../ui/components.js';
import { t } from './strings.js';

/** Case, spaces and dashes do not matter. @param {string} move */
const simplified = (move) => move.toLowerCase().replace(/[\s-]/g, '');

/** @param {string | undefined} move */
const instruction = (move) => (move ? t('typeMoveLike', { move }) : t('typeMove'));

/** @param {string} rules @param {() => string[]} legal @param {(move: string) => void} play */
export function moveBox(rules, legal, play) {
  const { exampleMove } = definitionOf(rules);
  const box = h('input', { autocapitalize: 'off', spellcheck: 'false', autocomplete: 'off', onkeydown });

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== 'Enter') return;
    const move = legal().find((each) => simplified(each) === simplified(box.value));
    box.setCustomValidity(move ? '' : instruction(legal()[0] ?? exampleMove));
    box.reportValidity();
    if (!move) return;
    box.value = '';
    play(move);
  }

  return field(instruction(exampleMove), box);
}
