/* The controls that seed a new event by the ranks of a finished ladder. */
import { get, list } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { field } from '../ui/components.js';
import { fieldGrid, numberField, refusal } from './forms.js';
import { t } from './strings.js';

/** Nothing if no ladder has finished. Choosing one ticks the teams that have not left it.
 * @param {string | null} chosen The id of the ladder to begin with.
 * @param {(teams: string[]) => void} tickOnly @param {AbortSignal} signal */
export async function seedingFields(chosen, tickOnly, signal) {
  /** @type {import('../lib/types.js').Contest[]} */
  const finished = await list('/events', { state: 'finished' }, { signal });
  const options = finished
    .filter(({ format }) => format === 'ladder')
    .map(({ id, name }) => h('option', { value: id, selected: String(id) === chosen }, name));
  if (!options.length) return null;
  const none = h('option', { value: '' }, t('nothing'));
  const select = h('select', { name: 'seed_from', 'data-json': true, onchange }, none, options);
  const outcome = h('div.outcome');
  let choices = 0;

  async function tickItsTeams() {
    const id = select.value;
    if (!id) return;
    /** @type {{entries: import('./event-acts.js').Entry[]}} */
    const { entries } = await get(`/events/${id}`, {}, { signal });
    if (id === select.value) tickOnly(entries.filter(({ status }) => status === 'active').map(({ team }) => team));
  }

  /** A ladder whose teams could not be ticked does not stay chosen. */
  function onchange() {
    const choice = ++choices;
    fill(outcome);
    tickItsTeams().catch((error) => {
      const notice = refusal(error);
      if (choice !== choices) return;
      fill(outcome, notice);
      select.value = '';
    });
  }
  await tickItsTeams();
  return h('div.stack', fieldGrid(field(t('seed_from'), select), numberField('top', { 'data-least': 2 })), outcome);
}
