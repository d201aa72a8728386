/* Controls that may be left empty. Each shows the default that the server would give it, and is there only while the
 * choices made so far have a use for it. They all stay in the form, so that what was typed comes back with them. */
import { ApiError, get, queryString } from '../lib/api.js';
import { h, set } from '../lib/dom.js';
import { choiceField, numberField, timeField } from './forms.js';
import { t } from './strings.js';

/** @typedef {import('./strings.js').Key} Key */
/** @typedef {import('../lib/dom.js').Attributes} Attributes */
/** @typedef {Record<string, any>} Defaults By the names of the controls in use. Null stands for none. */

export const OPTIONAL = { 'data-optional': true };

/** @param {Key} name @param {string[]} words @param {(word: any) => string} [label] @param {Attributes} [attributes] */
export function optionalChoice(name, words, label = t, attributes = {}) {
  return choiceField(name, [['', ''], ...words.map((word) => [word, label(word)])], { ...OPTIONAL, ...attributes });
}

/** A box could not say "no" where a preset says "yes". @param {Key} name */
export function optionalYesNo(name) {
  return optionalChoice(name, ['true', 'false'], (word) => t(word === 'true' ? 'yes' : 'no'), { 'data-json': true });
}

/** @param {Key} name @param {number} [least] */
export function optionalNumber(name, least = 1) {
  return numberField(name, { ...OPTIONAL, 'data-least': least });
}

/** @param {Key} name @param {number} unit */
export function optionalTime(name, unit) {
  return timeField(name, unit, OPTIONAL);
}

/** @param {Key} title @param {import('../lib/dom.js').Child[]} content */
export function closedSection(title, ...content) {
  return h('details', h('summary', t(title)), h('div.stack', ...content));
}

/** What a control holds, unread. @param {HTMLFormElement} node @param {string} name */
export function typedIn(node, name) {
  const control = /** @type {HTMLInputElement} */ (node.querySelector(`[name=${name}]`));
  return control.type === 'checkbox' && !control.checked ? '' : control.value;
}

/** @param {HTMLInputElement | HTMLSelectElement} control @param {string | number | boolean | null} value */
function showDefault(control, value) {
  if (control instanceof HTMLInputElement) {
    const { unit } = control.dataset;
    control.placeholder = String(unit && typeof value === 'number' ? value / Number(unit) : (value ?? t('nothing')));
    return;
  }
  const [empty, ...options] = control.options;
  const usual = options.find((option) => option.value === String(value));
  empty.textContent = usual?.textContent ?? t('nothing');
  for (const option of options) option.hidden = option === usual && !option.selected;
}

/** @param {HTMLFormElement} node @param {Defaults} defaults */
export function showDefaults(node, defaults) {
  /** @type {NodeListOf<HTMLInputElement | HTMLSelectElement | HTMLFieldSetElement>} */
  const controls = node.querySelectorAll('[data-optional]');
  for (const control of controls) {
    const value = defaults[control.name];
    control.disabled = value === undefined;
    set(control.closest('label') ?? control, { hidden: control.disabled });
    if (control instanceof HTMLFieldSetElement || control.type === 'checkbox' || control.disabled) continue;
    showDefault(control, value);
  }
  for (const section of node.querySelectorAll('details')) section.hidden = !section.querySelector(':enabled');
}

/** Returns a function that reads /defaults, and asks each question once. @param {AbortSignal} signal */
export function defaultsReader(signal) {
  /** @type {Map<string, any>} */
  const answers = new Map();
  return async (/** @type {import('../lib/api.js').Query} */ outline) => {
    const key = queryString(outline);
    if (!answers.has(key)) answers.set(key, await get('/defaults', outline, { signal }));
    return answers.get(key);
  };
}

/** Draws after each change of the form. Returns a function that does so at once, to await before sending.
 * @template T @param {HTMLFormElement} node @param {() => Promise<T>} read @param {(answer: T) => void} draw */
export function followChoices(node, read, draw) {
  let changes = 0;
  async function update() {
    let seen, answer;
    do {
      seen = changes;
      answer = await read();
    } while (seen !== changes);
    draw(answer);
  }
  function onchange() {
    changes++;
    // Sending asks again, and then says that the server is away.
    update().catch((error) => {
      if (!(error instanceof ApiError)) throw error;
    });
  }
  set(node, { onchange, oninput: onchange });
  return update;
}
