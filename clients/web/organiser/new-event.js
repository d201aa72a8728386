/* Defines an event. What this creates is a draft, whose own page is the preview of the draw. */
import { list } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { go } from '../lib/router.js';
import { formatName } from '../strings/terms.js';
import { name, pageHeader } from '../ui/components.js';
import { emptyState } from '../ui/states.js';
import { organiserPage, linkButton } from './page.js';
import { choiceField, fieldGrid, form, numberField, switchField, textField } from './forms.js';
import { adminPost } from './session.js';
import { SECOND, furtherSettings, mainSettings, optionalChoice, optionalNumber, optionalTime } from './settings.js';
import { t } from './strings.js';

const PRESETS = /** @type {const} */ (['ccgc-2012', 'ccgc', 'one-day']);
const FINALS = ['round_robin', 'single_elimination', 'double_elimination'];
const FORMATS = [...FINALS, 'swiss', 'groups', 'ladder', 'sprt'];

function formatOptions() {
  const fields = fieldGrid(
    optionalChoice('final', FINALS, formatName),
    optionalNumber('groups'),
    optionalNumber('advance'),
    optionalNumber('cycles'),
    optionalNumber('rounds'),
    optionalNumber('kept_seeds', 0),
    optionalNumber('draw_seed', 0),
    optionalNumber('prizes', 0),
    optionalChoice('release', ['auto', 'hand']),
    optionalChoice('on_withdrawal', ['keep', 'annul']),
    optionalChoice('points_by', ['match', 'game']),
    textField('points', { placeholder: '2 1 0', pattern: '\\s*\\d+\\D+\\d+\\D+\\d+\\s*' }),
    textField('tiebreaks', { placeholder: 'head_to_head wins' }),
    switchField('third_place'),
  );
  return h('details', h('summary', t('formatOptions')), fields);
}

function practiceOptions() {
  const reals = /** @type {const} */ (['elo0', 'elo1', 'alpha', 'beta']).map((key) =>
    numberField(key, { min: null, step: 'any', placeholder: t('usual') }),
  );
  const fields = fieldGrid(optionalTime('rest_ms', SECOND), switchField('open'), reals, optionalNumber('max_games'));
  return h('details', h('summary', t('practiceOptions')), fields);
}

/** @param {import('./forms.js').Values} values @param {string[]} teams */
async function create({ plan, points, tiebreaks, ...values }, teams) {
  const event = await adminPost('/events', {
    ...values,
    [FORMATS.includes(plan) ? 'format' : 'preset']: plan,
    points: points?.match(/\d+/g).map(Number),
    tiebreaks: tiebreaks?.match(/\w+/g) ?? undefined,
    teams,
  });
  go(`/organiser/events/${event.id}`);
}

export default organiserPage('events', async ({ signal }) => {
  /** @type {{name: string, seed: number | null}[]} */
  const teams = await list('/teams', {}, { signal });
  if (teams.length < 2) {
    const advice = emptyState(t('tooFewTeams'), linkButton('/organiser/roster', t('roster'), true));
    return h('div.stack', pageHeader(t('newEvent')), h('div.card', advice));
  }
  teams.sort((x, y) => (x.seed ?? Number.MAX_SAFE_INTEGER) - (y.seed ?? Number.MAX_SAFE_INTEGER));
  const boxes = teams.map((team) => h('input', { type: 'checkbox', checked: true, value: team.name }));
  const tickAll = (/** @type {boolean} */ checked) => {
    const onclick = () => boxes.forEach((box) => (box.checked = checked));
    return h('button.button', { type: 'button', onclick }, t(checked ? 'all' : 'none'));
  };
  const plans = [...PRESETS.map((preset) => [preset, t(preset)]), ...FORMATS.map((each) => [each, formatName(each)])];
  const fields = [
    h('div.fields.wide', textField('name', { required: true }), choiceField('plan', plans)),
    fieldGrid(mainSettings(), optionalChoice('draw', ['seeded', 'random'])),
    formatOptions(),
    furtherSettings(),
    practiceOptions(),
    h(
      'fieldset.stack',
      h('legend', t('entrants')),
      h('div.fields.entrants', boxes.map((box) => h('label.switch', box, name(box.value)))),
      h('div.actions', tickAll(true), tickAll(false)),
    ),
  ];
  const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);
  const node = form(fields, t('previewDraw'), (values) => create(values, ticked()));
  return h('div.stack', pageHeader(t('newEvent'), h('p.muted', t('newEventHint'))), h('div.card.padded', node));
});
