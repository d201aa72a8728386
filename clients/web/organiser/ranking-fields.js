/* The controls for how teams are ranked: three numbers of points, and the tie-breaks in order. */
import { tiebreakOrder } from '../event/rules.js';
import { h, set } from '../lib/dom.js';
import { tiebreakName } from '../strings/terms.js';
import { field } from '../ui/components.js';
import { OPTIONAL } from './defaults.js';
import { fieldGrid, fieldset, numberField } from './forms.js';
import { t } from './strings.js';

/** @typedef {import('../event/rules.js').Stage} Stage */

const POINTS = /** @type {const} */ (['pointsForWin', 'pointsForDraw', 'pointsForLoss']);
const MOST_POINTS = 100;
const TIEBREAKS = [
  'head_to_head', 'game_difference', 'wins', 'wins_played', 'buchholz', 'buchholz_cut1', 'sonneborn_berger',
];
const NO_TIEBREAK = 'none';

export function pointsField() {
  const numbers = POINTS.map((name) => numberField(name, { ...OPTIONAL, 'data-most': MOST_POINTS }));
  return fieldset('points', OPTIONAL, h('div.fields.narrow', numbers), h('small.muted', t('pointsHint')));
}

export function tiebreaksField() {
  const named = TIEBREAKS.map((word) => [word, tiebreakName(word)]);
  const first = [['', t('usualOrder')], [NO_TIEBREAK, t('noTiebreaks')]];
  const selects = TIEBREAKS.map((_, place) => {
    const options = [...(place ? [['', t('noFurther')]] : first), ...named];
    const select = h('select', { name: 'tiebreaks' }, options.map(([value, label]) => h('option', { value }, label)));
    return field(t('tiebreakNumber', { n: place + 1 }), select);
  });
  return fieldset('tiebreaks', OPTIONAL, fieldGrid(selects), h('small.muted.usual-order'));
}

/** A knockout has no use for either. @param {Stage[]} stages @returns {import('./defaults.js').Defaults} */
export function rankingDefaults(stages) {
  const stage = stages.find(({ tiebreaks }) => tiebreaks);
  if (!stage) return {};
  const { points, points_by, tiebreaks } = stage;
  return { points, points_by, tiebreaks, ...Object.fromEntries(POINTS.map((name, i) => [name, points[i]])) };
}

/** Each tie-break is offered after the one before is chosen, and can be chosen once.
 * @param {HTMLFormElement} node @param {Stage[]} stages */
export function showTiebreaks(node, stages) {
  /** @type {NodeListOf<HTMLSelectElement>} */
  const selects = node.querySelectorAll('select[name=tiebreaks]');
  /** @type {string[]} */
  const chosen = [];
  selects.forEach((select, place) => {
    if (chosen.includes(select.value)) select.value = '';
    select.disabled = chosen.length < place;
    set(select.closest('label') ?? select, { hidden: select.disabled });
    for (const option of select.options) option.disabled = chosen.includes(option.value);
    if (!select.disabled && TIEBREAKS.includes(select.value)) chosen.push(select.value);
  });
  const orders = stages.flatMap(({ tiebreaks }) => (tiebreaks ? [tiebreakOrder(tiebreaks)] : []));
  const [first, second = first] = orders;
  const usual = first === second ? t('usualOrderIs', { order: first }) : t('usualOrdersAre', { first, second });
  node.querySelector('.usual-order')?.replaceChildren(first ? usual : '');
}

/** The values as the API takes them. A number of points that was left empty is the one shown.
 * @param {import('./forms.js').Values} values @param {import('./defaults.js').Defaults} defaults */
export function withRanking({ pointsForWin, pointsForDraw, pointsForLoss, tiebreaks, ...values }, defaults) {
  const typed = [pointsForWin, pointsForDraw, pointsForLoss];
  return {
    ...values,
    points: defaults.points && typed.map((points, i) => points ?? defaults.points[i]),
    tiebreaks: tiebreaks?.filter((/** @type {string} */ word) => word !== NO_TIEBREAK),
  };
}
