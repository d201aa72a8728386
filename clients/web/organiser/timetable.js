/* An event's start times and tables. */
import { fixtureLine } from '../event/rounds.js';
import { hasBots } from '../event/ways-to-play.js';
import { get } from '../lib/api.js';
import { h, patch, useStyles } from '../lib/dom.js';
import { follow, subscribe } from '../lib/follow.js';
import { dateText } from '../lib/format.js';
import { facts, field, pageHeader } from '../ui/components.js';
import { groupName } from '../ui/match-names.js';
import { dateIn, dateInput } from './date-input.js';
import { t } from './day-strings.js';
import { ask, numberField, numberInput, onAct } from './forms.js';
import { linkButton, organiserPage } from './page.js';
import { adminPost } from './session.js';
import { t as organiser } from './strings.js';

/** @typedef {import('../lib/types.js').Table} Table */
/** @typedef {{fixture: import('../lib/types.js').Fixture, table: Table}} Pairing */
/** @typedef {{stage: number, round: number, title: string, pairings: Pairing[]}} Round */

/** Those still to be played, even where their teams are not yet known. @param {Table[]} tables @returns {Round[]} */
function comingRounds(tables) {
  const hasStages = tables.some(({ stage }) => stage > 1);
  /** @type {Map<string, Round>} */
  const rounds = new Map();
  for (const table of tables) {
    for (const fixture of table.fixtures.filter(({ state }) => state !== 'finished' && state !== 'empty')) {
      const which = { stage: table.stage, round: fixture.wave };
      const title = organiser(hasStages ? 'roundOfStage' : 'roundOfEvent', which);
      if (!rounds.has(title)) rounds.set(title, { ...which, title, pairings: [] });
      rounds.get(title)?.pairings.push({ fixture, table });
    }
  }
  return [...rounds.values()].sort((x, y) => x.stage - y.stage || x.round - y.round);
}

/** @param {Parameters<typeof t>[0]} act @param {number} [id] */
const button = (act, id) => h('button.button', { type: 'button', 'data-act': act, 'data-id': id }, t(act));

/** @param {Pairing} pairing */
function pairingRow({ fixture, table }) {
  const group = fixture.title.group !== null && groupName(table.group);
  const line = fixtureLine({ ...fixture, starts_at: null, score: null, match: null }, table, group);
  return h('div.timetable-line', line, fixture.match !== null && button('moveMatch', fixture.match));
}

/** @param {Round} round @param {number} index */
function roundCard({ title, pairings }, index) {
  const { starts_at } = pairings[0].fixture;
  const known = pairings.filter(({ fixture }) => fixture.a !== null || fixture.b !== null);
  const about = h('div', h('h2', title), facts(starts_at && dateText(starts_at), !known.length && t('teamsToCome')));
  const heading = h('div.organiser-line.brief', about, button('setStart', index));
  return h('section.card.lines', heading, known.map(pairingRow));
}

export default organiserPage('events', async ({ params, signal }) => {
  const path = `/events/${params.id}`;
  const node = h('div.stack.event', { onclick: onAct(handle) });
  /** @type {Round[]} */
  let rounds;
  /** @type {import('../lib/types.js').Contest & {first_table: number | null}} */
  let event;

  /** @param {Round} chosen */
  function askForStart({ stage, round, title, pairings }) {
    const { starts_at } = pairings[0].fixture;
    const input = dateInput('starts_at', starts_at);
    ask(t('setStart'), title, field(t('startsAt'), input, t('startHint')), async () => {
      await adminPost(`${path}/schedule`, { stage, round, starts_at: dateIn(input) });
      await refresh();
    });
  }

  /** @param {string} act @param {number} id A round's index, or a match. */
  function handle(act, id) {
    const number = { required: true, 'data-least': 1 };
    const send = (/** @type {string} */ to, /** @type {object} */ body) => adminPost(to, body).then(refresh);
    if (act === 'setStart') {
      askForStart(rounds[id]);
    } else if (act === 'numberTables') {
      const control = numberField('first_table', { ...number, value: event.first_table });
      ask(t(act), t('numberTablesHint'), control, (values) => send(`${path}/first-table`, values));
    } else {
      const all = rounds.flatMap(({ pairings }) => pairings);
      const { a, b } = all.find(({ fixture }) => fixture.match === id)?.fixture ?? {};
      const control = field(t('table'), numberInput('table', number));
      const subject = [h('bdi', a), ' – ', h('bdi', b)];
      ask(t('moveMatch'), subject, control, (values) => send(`/matches/${id}/ruling`, { action: 'table', ...values }));
    }
  }

  const read = () => Promise.all([get(path, {}, { signal }), get(`${path}/tables`, {}, { signal })]);
  await useStyles('styles/event.css');
  subscribe(signal, { scope: () => ({ event: params.id, moves: false }) });
  const refresh = await follow(signal, read, ([latest, tables]) => {
    event = latest;
    rounds = comingRounds(tables.items);
    const back = linkButton(`/organiser${path}`, organiser('toEvent'));
    const actions = [back, rounds.length > 0 && button('numberTables')];
    const header = pageHeader(organiser('timetable'), h('p.muted', h('bdi', event.name)), actions);
    const hint = hasBots(event) ? 'timetableHintForBots' : 'timetableHint';
    patch(node, header, h('p', t(rounds.length ? hint : 'allPlayed')), rounds.map(roundCard));
  });
  return node;
});
