/* Where a table referee enters results, on a phone: one tap on the match, and one on its score. */
import { entrant, winners } from '../event/fixtures.js';
import { fixturesIn, isBye, roundsOf, timeAndTable } from '../event/schedule.js';
import { isPlayedAtTables } from '../event/ways-to-play.js';
import { get, list } from '../lib/api.js';
import { fill, h, patch, useStyles } from '../lib/dom.js';
import { follow } from '../lib/follow.js';
import { go, href } from '../lib/router.js';
import { t as contest } from '../strings/contest.js';
import { t as schedule } from '../strings/schedule.js';
import { announcementList } from '../ui/announcements.js';
import { pageHeader, section, tabs } from '../ui/components.js';
import { matchName } from '../ui/match-names.js';
import { emptyState } from '../ui/states.js';
import { t } from './day-strings.js';
import { onAct, refusal } from './forms.js';
import { organiserPage } from './page.js';
import { askForAct, offerActs } from './result-dialogs.js';
import { t as organiser } from './strings.js';

/** @typedef {import('../lib/types.js').Contest} Contest */
/** @typedef {import('../lib/types.js').Fixture} Fixture */

const PATH = '/organiser/results';
const MOST_LINES = 200;

/** Those under way come first. @param {Contest[]} events @param {number[] | null} own A table referee's. */
function eventsToEnter(events, own) {
  return events
    .filter((event) => event.started_at && event.state !== 'cancelled')
    .filter((event) => (own ? own.includes(event.id) : isPlayedAtTables(event)))
    .sort((x, y) => Number(Boolean(x.ended_at)) - Number(Boolean(y.ended_at)));
}

/** @param {Fixture} fixture */
function matchButton(fixture) {
  const won = winners(fixture);
  const [a, b] = [0, 1].map((side) => h('span.party', { class: won[side] && 'winner' }, entrant(fixture, side, [])));
  const score = fixture.state === 'finished' ? fixture.score?.join(' – ') : contest('versus');
  const notes = [timeAndTable(fixture), matchName(fixture), contest('matchNumber', { n: fixture.match ?? '' })];
  const attributes = { type: 'button', 'data-act': 'choose', 'data-id': fixture.match };
  return h('button.pairing', attributes, a, h('span.score', score), b, h('small', notes.filter(Boolean).join(' · ')));
}

/** @param {Fixture[]} fixtures @param {number} shown */
function tableChooser(fixtures, shown) {
  const numbers = [...new Set(fixtures.map(({ table }) => table ?? 0))].filter(Boolean).sort((x, y) => x - y);
  const options = numbers.map((n) => h('option', { value: n, selected: n === shown }, schedule('atTable', { n })));
  const everyTable = h('option', { value: '' }, t('allTables'));
  return options.length > 1 && h('select', { 'aria-label': t('table') }, everyTable, options);
}

export default organiserPage('results', async ({ query, signal }, me) => {
  const [outcome, content] = [h('div.stack.result-outcome'), h('div.stack')];
  const table = Number(query.get('table'));
  /** @type {Contest | undefined} */
  let event;
  /** @type {Fixture[]} */
  let all = [];

  async function read() {
    const events = eventsToEnter(await list('/events', {}, { signal }), me.events);
    // It stays on one event, even when that finishes and another would come first.
    const shown = events.find(({ id }) => id === (event?.id ?? Number(query.get('event')))) ?? events[0];
    return { events, shown, tables: shown ? (await get(`/events/${shown.id}/tables`, {}, { signal })).items : [] };
  }

  /** @param {Awaited<ReturnType<typeof read>>} replies */
  function draw({ events, shown, tables }) {
    event = shown;
    if (!shown) return patch(content, h('div.card', emptyState(t('noEventsToEnter'), t('noEventsToEnterHint'))));
    const links = events.map(({ id, name }) => ({
      label: name,
      href: href(PATH, { event: id }),
      current: id === shown.id,
    }));
    const rounds = roundsOf(tables, ({ fixtures }) => fixtures.filter((each) => each.match && !isBye(each)));
    all = rounds.flatMap(fixturesIn);
    const own = all.filter((fixture) => !table || fixture.table === table);
    const lines = (/** @type {Fixture[]} */ some) => h('div.card.lines', some.slice(0, MOST_LINES).map(matchButton));
    const [open, finished] = ['open', 'finished'].map((state) => own.filter((fixture) => fixture.state === state));
    patch(
      content,
      tabs(links),
      h('div', tableChooser(all, table)),
      section(t('toPlay'), open.length ? lines(open) : h('p.card.padded.muted', t('nothingToPlay'))),
      finished.length > 0 && section(t('entered'), lines(finished.reverse())),
    );
  }

  /** @type {import('./result-dialogs.js').Done} */
  function done(notices) {
    fill(outcome, notices);
    return refresh();
  }

  /** @param {string} act @param {number} id */
  async function handle(act, id) {
    try {
      const match = await get(`/matches/${id}`, {}, { signal });
      if (act === 'attach' || act === 'result') askForAct(act, match, done);
      else offerActs(match, all.find((fixture) => fixture.match === id)?.table, done);
    } catch (error) {
      fill(outcome, refusal(error));
    }
  }

  /** @type {import('../lib/follow.js').Filter} */
  const ignores = (kind, data) => !['event', 'ruling'].includes(kind) && data.event !== event?.id;
  const [refresh, announcements] = await Promise.all([
    follow(signal, read, draw, { ignores }),
    announcementList(signal),
    useStyles('styles/event.css'),
  ]);
  const onchange = (/** @type {any} */ { target }) => go(PATH, { event: event?.id, table: target.value || null });
  const header = pageHeader(organiser('results'), h('p.muted', t('resultsHint')));
  return h('div.stack.results', { onclick: onAct(handle), onchange }, announcements, header, content, outcome);
});
