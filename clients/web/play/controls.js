/* The controls that the pages for play share. */
import { allRules, rulesName } from '../games/registry.js';
import { ApiError } from '../lib/api.js';
import { fill, h, set } from '../lib/dom.js';
import { inLanguage } from '../lib/i18n.js';
import { InputError } from '../lib/input-error.js';
import { notice } from '../ui/components.js';
import { refusalText } from '../ui/refusal.js';
import { isMuted, switchMute } from './sounds.js';
import { t } from './strings.js';
import { guarded } from './tap-guard.js';

/** @typedef {import('../lib/dom.js').Child} Child */

/** A row of radio buttons. @param {string} label @param {[value: string, text: string][]} options
 * @param {string} chosen @param {(value: string) => void} choose */
export function choice(label, options, chosen, choose) {
  const buttons = options.map(([value, text]) => {
    const onchange = () => choose(value);
    return h('label', h('input', { type: 'radio', name: label, value, checked: value === chosen, onchange }), text);
  });
  return h('fieldset.choice', h('legend', label), buttons);
}

/** The values of a setting that shapes the usual start. @param {import('../games/types.js').Setting} setting
 * @param {number | undefined} chosen @param {(value: number) => void} choose */
export function startChoice({ label, usual, startChoices = [] }, chosen, choose) {
  /** @type {[string, string][]} */
  const options = startChoices.map((value) => [String(value), String(value)]);
  return choice(inLanguage(label), options, String(chosen ?? usual), (value) => choose(Number(value)));
}

/** @param {string} chosen @param {(rules: string) => void} choose */
export function gameChoice(chosen, choose) {
  return choice(t('game'), allRules.map((rules) => [rules, rulesName(rules)]), chosen, choose);
}

/** A double tap does the work once. @param {string} label @param {() => unknown} work @param {string} [look] */
export function button(label, work, look) {
  return h('button.button', { type: 'button', class: look, onclick: guarded(work) }, label);
}

export function soundSwitch() {
  const node = h('button.button', { 'aria-pressed': String(!isMuted()), onclick }, t('mute'));
  function onclick() {
    switchMute();
    set(node, { 'aria-pressed': String(!isMuted()) });
  }
  return node;
}

/** Draws controls anew, and leaves the focus on the one that had it.
 * @param {HTMLElement} node @param {Child[]} children */
export function refill(node, ...children) {
  const nameOf = (/** @type {Element | null} */ control) =>
    control instanceof HTMLInputElement
      ? control.name + control.value
      : (control?.getAttribute('aria-label') ?? control?.textContent);
  const focused = node.contains(document.activeElement) && nameOf(document.activeElement);
  fill(node, ...children);
  const controls = /** @type {HTMLElement[]} */ ([...node.querySelectorAll('button, input')]);
  if (focused) controls.find((control) => nameOf(control) === focused)?.focus({ preventScroll: true });
}

/** A place for refusals. `attempt` clears it, runs the work and shows why it failed. */
export function createErrorBox() {
  const node = h('div.errors');
  /** @param {() => Promise<unknown>} work */
  async function attempt(work) {
    fill(node);
    try {
      await work();
    } catch (error) {
      if (error instanceof ApiError) fill(node, notice('bad', refusalText(error)));
      else if (error instanceof InputError) fill(node, notice('bad', error.message));
      else throw error;
    }
  }
  return { node, attempt, clear: () => fill(node) };
}
