/* Reads a form as it was typed, or says which control cannot be read and why. Nothing is dropped or rounded. */
import { halfWidth } from '../lib/half-width.js';
import { InputError } from '../lib/input-error.js';
import { t } from './strings.js';

/** @typedef {Record<string, any>} Values */

/** A fault of one control, or of a fieldset. */
export class FieldError extends InputError {
  /** @param {string | HTMLElement} control Or its name. @param {string} message */
  constructor(control, message) {
    super(message);
    this.control = control;
  }
}

/** NaN unless the whole text is one decimal number. @param {string} text */
export function numberIn(text) {
  const plain = halfWidth(text);
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : NaN;
}

/** @param {HTMLInputElement} control @param {import('./strings.js').Key} fault @param {Values} [values] */
function faultOf(control, fault, values) {
  const label = control.closest('label')?.firstChild?.textContent ?? '';
  return new FieldError(control, t(fault, { label, ...values }));
}

/** A time is given in milliseconds. @param {HTMLInputElement} control */
function readNumber(control) {
  const { number: kind, least, most, unit } = control.dataset;
  const number = numberIn(control.value);
  if (Number.isNaN(number)) throw faultOf(control, 'notNumber');
  if (number < Number(least)) throw faultOf(control, 'tooSmall', { least });
  if (number > Number(most)) throw faultOf(control, 'tooLarge', { most });
  if (Math.abs(number) > Number.MAX_SAFE_INTEGER) throw faultOf(control, 'farTooLarge');
  if (kind === 'whole' && !Number.isInteger(number)) throw faultOf(control, 'notWhole');
  if (!unit) return number;
  const ms = Number((number * Number(unit)).toFixed(6));
  if (!Number.isInteger(ms)) throw faultOf(control, 'tooFine');
  return ms;
}

/** Undefined if it is empty or unticked. @param {HTMLInputElement} control */
function readControl(control) {
  const { type, value, dataset } = control;
  if (type === 'checkbox') return control.checked ? (control.getAttribute('value') ?? true) : undefined;
  if (!value.trim()) {
    if (control.required) throw faultOf(control, ['file', 'select-one'].includes(type) ? 'notChosen' : 'notFilled');
    return undefined;
  }
  if (type === 'file') return control.files?.[0];
  if (dataset.number) return readNumber(control);
  if ('json' in dataset) return JSON.parse(value);
  if ([...value].length > Number(dataset.longest)) throw faultOf(control, 'tooLong', { most: dataset.longest });
  return value;
}

/** What is empty, unticked or disabled is left out. Controls that have their fieldset's name make a list.
 * @param {HTMLFormElement} node @returns {Values} @throws {FieldError} */
export function valuesOf(node) {
  /** @type {Values} */
  const values = {};
  /** @type {NodeListOf<HTMLInputElement>} */
  const controls = node.querySelectorAll(':is(input, select, textarea)[name]:enabled');
  for (const control of controls) {
    const value = readControl(control);
    if (value === undefined) continue;
    if (control.closest('fieldset')?.name === control.name) (values[control.name] ??= []).push(value);
    else values[control.name] = value;
  }
  return values;
}
