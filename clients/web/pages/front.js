import { archive } from '../config.js';
import { comingList } from '../event/coming.js';
import { currentFixtures } from '../event/fixtures.js';
import { roundFolds } from '../event/rounds.js';
import { fixturesIn, isUnderWay, isUnfinished, readSchedules, roundsOf } from '../event/schedule.js';
import { list } from '../lib/api.js';
import { h, patch } from '../lib/dom.js';
import { follow } from '../lib/follow.js';
import { href } from '../lib/router.js';
import { coalesce } from '../lib/timers.js';
import { t as common } from '../strings/common.js';
import { t } from '../strings/contest.js';
import { t as schedule } from '../strings/schedule.js';
import { pageHeader, section } from '../ui/components.js';
import { eventList, matchList } from '../ui/matches.js';
import { emptyState } from '../ui/states.js';
import { Broadcast } from '../watch/broadcast.js';
import { nowPlaying } from '../watch/now-playing.js';
import { followOverview } from '../watch/overview.js';

const REDRAW_MS = 1000;
const MOST_LINES = 8;
const MOST_PAIRINGS = 300;

/** All rounds if they are few, and otherwise as many as fit from the present one on.
 * @param {import('../event/rounds.js').Round[]} rounds */
function roundsThatFit(rounds) {
  const size = (/** @type {typeof rounds} */ some) => some.reduce((sum, round) => sum + fixturesIn(round).length, 0);
  if (size(rounds) <= MOST_PAIRINGS) return rounds;
  const fitting = [];
  for (const round of rounds.filter(isUnfinished)) {
    if (size([...fitting, round]) > MOST_PAIRINGS) break;
    fitting.push(round);
  }
  return fitting;
}

/** @param {import('../event/schedule.js').Schedule} schedule @param {Broadcast} broadcast */
function pairingsSection({ event, tables }, broadcast) {
  const rounds = roundsOf(tables, (table) => currentFixtures(table, broadcast.matches));
  const shown = roundsThatFit(rounds);
  const address = href(`/events/${event.id}`);
  return section(
    [h('bdi', event.name), ` · ${schedule('pairings')}`],
    shown.length > 0 && roundFolds(shown),
    shown.length < rounds.length && h('p.more', h('a', { href: address }, schedule('allPairings'))),
  );
}

/** @param {import('../lib/router.js').PageRequest} request */
export default async function frontPage(request) {
  if (archive) {
    const { default: eventPage } = await import('./event.js');
    return eventPage({ ...request, params: { id: String(archive.event) } });
  }
  let redraw = () => {};
  /** @type {import('../event/schedule.js').Schedule[]} */
  let schedules = [];
  const { signal } = request;
  const read = async () => readSchedules((await list('/events', {}, { signal })).filter(isUnderWay), signal);
  const take = (/** @type {typeof schedules} */ latest) => {
    schedules = latest;
    redraw();
  };
  const ignores = (/** @type {string} */ kind, /** @type {any} */ data) =>
    kind === 'presence' || Broadcast.covers(kind, data) || (kind === 'match' && !data.title);
  const [{ broadcast, events, waits }] = await Promise.all([
    followOverview(null, signal, () => redraw()),
    follow(signal, read, take, { ignores }),
  ]);
  const live = await nowPlaying(broadcast, events);
  const [lists, pairings] = [h('div.columns.narrow'), h('div.page')];

  function draw() {
    const more = events().length > MOST_LINES && h('p.more', h('a', { href: href('/events') }, t('allEvents')));
    const noEvents = h('div.card', emptyState(t('noEvents'), t('noEventsHint')));
    const coming = { upcoming: broadcast.upcoming(), waits: waits(), schedules, events: events() };
    patch(pairings, schedules.map((each) => pairingsSection(each, broadcast)));
    patch(
      lists,
      section(common('events'), events().length ? eventList(events(), MOST_LINES) : noEvents, more),
      section(t('next'), comingList(coming, MOST_LINES)),
      section(t('results'), matchList(broadcast.results().slice(0, MOST_LINES), events(), t('noResults'))),
    );
  }

  request.setTitle('');
  draw();
  redraw = coalesce(REDRAW_MS, signal, draw);
  return h('div.page', h('div.stack', pageHeader(t('liveNow')), live), lists, pairings);
}
