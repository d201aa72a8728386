/* The controls for the teams of a new event. A team that is added or renamed meanwhile changes nobody's tick. */
import { fill, h, patch, set } from '../lib/dom.js';
import { name } from '../ui/components.js';
import { createWhere } from './entrants-where.js';
import { fieldGrid, fieldset, teamField } from './forms.js';
import { t } from './strings.js';

/** @typedef {{id: number, name: string, seed: number | null}} Team */

const seedOf = (/** @type {Team} */ { seed }) => seed ?? Number.MAX_SAFE_INTEGER;

/** @param {AbortSignal} signal */
export function createEntrants(signal) {
  /** @type {Map<number, HTMLInputElement>} By team. */
  const boxes = new Map();
  const ticks = h('div.fields.entrants');
  /** @type {Set<number> | null} The teams that the chosen columns leave, or null for all. */
  let fitting = null;
  const where = createWhere(signal, narrow);
  const many = fieldset('teams', {}, where, ticks, h('div.actions', tickAllButton(true), tickAllButton(false)));
  const roles = [teamField('tested', []), teamField('opponent', [])];
  const pair = fieldset('testedTeams', {}, fieldGrid(roles));
  let shown = '';

  const announce = () => ticks.dispatchEvent(new Event('change', { bubbles: true }));

  const fits = (/** @type {number} */ id) => !fitting || fitting.has(id);

  function showFitting() {
    for (const [id, box] of boxes) set(box.parentElement ?? box, { hidden: !fits(id) });
    announce();
  }

  /** A team that comes into the list is ticked, and one that stays keeps its tick.
   * @param {Set<number> | null} teams */
  function narrow(teams) {
    const before = fitting;
    fitting = teams;
    for (const [id, box] of boxes) box.checked = fits(id) && (box.checked || Boolean(before && !before.has(id)));
    showFitting();
  }

  /** @param {boolean} checked */
  function tickAllButton(checked) {
    function onclick() {
      for (const [id, box] of boxes) box.checked = checked && fits(id);
      announce();
    }
    return h('button.button', { type: 'button', onclick }, t(checked ? 'all' : 'none'));
  }

  /** A new team is ticked if all the others are. @param {Team[]} teams Oldest first. */
  function show(teams) {
    const key = JSON.stringify(teams.map((team) => [team.id, team.name, team.seed]));
    if (key === shown) return;
    shown = key;
    const areAllTicked = [...boxes].every(([id, box]) => box.checked || !fits(id));
    const labels = [...teams].sort((x, y) => seedOf(x) - seedOf(y)).map((team) => {
      const checked = areAllTicked && fits(team.id);
      const box = boxes.get(team.id) ?? h('input', { type: 'checkbox', name: 'teams', checked });
      boxes.set(team.id, box);
      box.value = team.name;
      return h('label.switch', box, name(team.name));
    });
    fill(ticks, labels);
    for (const select of pair.querySelectorAll('select')) {
      const options = teams.map((team) => h('option', { value: team.name }, team.name));
      patch(select, h('option', { value: '' }, t('choose')), options);
    }
    showFitting();
  }

  /** @param {string[]} names */
  function tickOnly(names) {
    for (const [id, box] of boxes) box.checked = fits(id) && names.includes(box.value);
    announce();
  }

  /** A test has two teams, in an order that matters. @param {boolean} isTest */
  function showAsPair(isTest) {
    many.hidden = many.disabled = isTest;
    pair.hidden = pair.disabled = !isTest;
  }

  return { node: h('div', many, pair), show, showAsPair, tickOnly };
}
