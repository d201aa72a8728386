/* A control for a date and time, which is typed in the reader's own time zone. */
import { h } from '../lib/dom.js';
import { t } from './day-strings.js';
import { FieldError } from './form-values.js';

/** @param {string} date */
function localValue(date) {
  const moment = new Date(date);
  const shifted = new Date(moment.getTime() - moment.getTimezoneOffset() * 60000);
  return shifted.toISOString().slice(0, 'yyyy-mm-ddThh:mm'.length);
}

/** @param {string} name @param {string | null | undefined} date As the API writes it. */
export function dateInput(name, date) {
  return h('input', { type: 'datetime-local', name, value: date && localValue(date) });
}

/** As the API takes it, or null if the control is empty. @param {HTMLInputElement} input @throws {FieldError} */
export function dateIn(input) {
  if (input.validity.badInput) throw new FieldError(input, t('halfTyped'));
  return input.value ? new Date(input.value).toJSON() ?? '' : null;
}
