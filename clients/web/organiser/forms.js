/* Forms whose controls are named after the API's fields, so that their values are the request. */
import { ApiError } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { field, notice } from '../ui/components.js';
import { translated } from '../ui/sentence.js';
import { t } from './strings.js';

/** @typedef {import('../lib/dom.js').Child} Child */
/** @typedef {import('../lib/dom.js').Attributes} Attributes */
/** @typedef {Record<string, any>} Values */
/** @typedef {import('./strings.js').Key} Key A control's name is also the key of its label. */

/** @param {Key} name @param {Attributes} [attributes] @param {string} [hint] */
export function textField(name, attributes = {}, hint = undefined) {
  return field(t(name), h('input', { name, autocomplete: 'off', ...attributes }), hint);
}

/** @param {Key} name @param {Attributes} [attributes] */
export function numberField(name, attributes = {}) {
  return textField(name, { type: 'number', min: 0, ...attributes });
}

/** Typed in units of `unit` milliseconds. @param {Key} name @param {number} unit @param {Attributes} [attributes] */
export function timeField(name, unit, attributes = {}) {
  return numberField(name, { step: 'any', 'data-unit': unit, ...attributes });
}

/** An empty value leaves the field out. @param {Key} name @param {string[][]} options Each a value and its label. */
export function choiceField(name, options, attributes = {}) {
  const choices = options.map(([value, label]) => h('option', { value }, label));
  return field(t(name), h('select', { name, ...attributes }, choices));
}

/** @param {Key} name @param {string[]} teams */
export function teamField(name, teams) {
  return choiceField(name, [['', t('choose')], ...teams.map((team) => [team, team])], { required: true });
}

/** @param {Key} name */
export function switchField(name) {
  return h('label.switch', h('input', { type: 'checkbox', name }), t(name));
}

export function whyField(required = true) {
  return textField('why', { required, maxlength: 500 }, t('whyHint'));
}

/** @param {Child[]} fields */
export function fieldGrid(...fields) {
  return h('div.fields', ...fields);
}

/** What is empty or unticked is left out. @param {HTMLFormElement} node @returns {Values} */
function valuesOf(node) {
  /** @type {Values} */
  const values = {};
  for (const control of /** @type {HTMLInputElement[]} */ ([...node.elements])) {
    const { name, type, value } = control;
    if (!name || !value || (type === 'checkbox' && !control.checked)) continue;
    if (control.dataset.unit) values[name] = Math.round(Number(value) * Number(control.dataset.unit));
    else if (type === 'number') values[name] = Number(value);
    else if (type === 'checkbox') values[name] = true;
    else if (type === 'file') values[name] = control.files?.[0];
    else values[name] = value;
  }
  return values;
}

/** A refusal, translated or else in the server's own words. Anything else is thrown on. @param {unknown} error */
export function refusal(error) {
  if (!(error instanceof ApiError)) throw error;
  if (error.status === 0) return notice('bad', t('unreachable'));
  if (error.status === 401 || error.status === 403) return notice('bad', t('wrongToken'));
  return notice('bad', t('refused'), ' ', translated(error) ?? h('span', { lang: 'en' }, error.message));
}

const NEED_UNDO = ['confirm_correction', 'confirm_undoing_and_suspending'];

/** After a refusal the form stays as it was filled in. If an act would touch later matches, it offers `undo`.
 * @param {Child} fields @param {string} label @param {(values: Values) => unknown} submit @param {Child} [more] */
export function form(fields, label, submit, more) {
  const [outcome, undo] = [h('div.outcome'), h('div.outcome')];
  const button = h('button.button.primary', label);
  const node = h('form.stack', { onsubmit }, fields, outcome, undo, h('div.actions', button, more));

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    button.disabled = true;
    fill(outcome);
    try {
      await submit(valuesOf(node));
    } catch (error) {
      fill(outcome, refusal(error));
      if (error instanceof ApiError && NEED_UNDO.includes(error.id ?? '')) fill(undo, switchField('undo'));
    } finally {
      button.disabled = false;
    }
  }
  return node;
}

/** @param {string} title @param {Child} subject @param {(close: () => void) => Child} content */
function showDialog(title, subject, content) {
  const dialog = h('dialog.card.organiser', { 'aria-label': title, onclose: () => dialog.remove() });
  fill(dialog, h('h2', title), h('p.muted', subject), content(() => dialog.close()));
  document.querySelector('main')?.append(dialog);
  dialog.showModal();
}

/** @param {string} title @param {Child} text */
export function tell(title, text) {
  showDialog(title, text, (onclick) => h('button.button', { onclick }, t('close')));
}

/** A form over the page. It closes once `submit` has succeeded.
 * @param {string} title @param {Child} subject @param {Child} fields @param {(values: Values) => unknown} submit */
export function ask(title, subject, fields, submit) {
  showDialog(title, subject, (close) => {
    const confirm = async (/** @type {Values} */ values) => {
      await submit(values);
      close();
    };
    return form(fields, t('confirm'), confirm, h('button.button', { type: 'button', onclick: close }, t('back')));
  });
}

/** A button that carries its act as data, since `patch` keeps a node's old listeners.
 * @param {Key} act @param {{id?: number, kind?: string | false}} [options] */
export function actButton(act, { id, kind } = {}) {
  return h('button.button', { type: 'button', class: kind, 'data-act': act, 'data-id': id }, t(act));
}

/** A click listener for a node that holds such buttons. @param {(act: any, id: number) => void} handle */
export function onAct(handle) {
  return (/** @type {Event} */ { target }) => {
    const button = target instanceof Element && target.closest('[data-act]');
    if (button instanceof HTMLElement) handle(button.dataset.act, Number(button.dataset.id));
  };
}
