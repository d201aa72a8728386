/* What is live, next and just finished, on the whole server or in one event. */
import { readSchedules } from '../event/schedule.js';
import { list } from '../lib/api.js';
import { follow } from '../lib/follow.js';
import { followWaits } from '../ui/waiting.js';
import { Broadcast } from './broadcast.js';

/** @typedef {import('../lib/types.js').Contest} Contest */
/** @typedef {import('../event/schedule.js').Schedule} Schedule */

const MOST_LIVE = 200;
const MOST_OTHERS = 40;
/** No page lists more of the latest results. */
const MOST_RESULTS = 8;

/** Its `schedules` are those of the events that the page shows, and of those that have the latest results.
 * @param {number | null} event @param {AbortSignal} signal
 * @param {object} page
 * @param {(events: Contest[]) => Promise<Schedule[]>} page.readShown Chooses from all events, and reads those.
 * @param {() => void} [page.changed] Called at each change, which may be many times a second. */
export async function followOverview(event, signal, { readShown, changed = () => {} }) {
  const broadcast = new Broadcast({ event }, signal);
  /** @type {Contest[]} */
  let events = [];
  /** @type {Schedule[][]} */
  let [shown, others] = [[], []];
  let refreshTables = () => {};

  /** @param {import('../lib/api.js').Query} query */
  const readMatches = (query) => list('/matches', { event, ...query }, { signal });
  const read = () =>
    Promise.all([
      list('/events', {}, { signal }),
      readMatches({ state: 'waiting', limit: MOST_OTHERS }),
      readMatches({ state: 'playing', limit: MOST_LIVE }),
      readMatches({ state: 'paused', limit: MOST_LIVE }),
      readMatches({ state: 'finished', order: 'newest', limit: MOST_OTHERS }),
    ]);
  /** @param {any[][]} replies */
  function take([allEvents, ...matches]) {
    const differ = JSON.stringify(allEvents) !== JSON.stringify(events);
    events = allEvents;
    broadcast.replace(...matches);
    if (differ) refreshTables();
    changed();
  }

  async function readTables() {
    const chosen = await readShown(events);
    const missing = new Set(broadcast.results().slice(0, MOST_RESULTS).map((match) => match.event));
    for (const schedule of chosen) missing.delete(schedule.event.id);
    return [chosen, await readSchedules(events.filter(({ id }) => missing.has(id)), signal)];
  }
  /** @param {Schedule[][]} replies */
  function takeTables(replies) {
    [shown, others] = replies;
    changed();
  }

  /** @param {string} kind @param {any} data */
  function leavesTables(kind, data) {
    if (kind === 'presence' || Broadcast.covers(kind, data)) return true;
    return kind === 'match' && !data.title && !shown.some((schedule) => schedule.event.id === data.event);
  }

  await follow(signal, read, take, { ignores: (kind) => kind !== 'event' && kind !== 'ruling' });
  const [waits, refresh] = await Promise.all([
    followWaits(signal, () => ({ event }), broadcast.matches, changed),
    follow(signal, readTables, takeTables, { ignores: leavesTables }),
  ]);
  refreshTables = refresh;
  broadcast.start((kind) => kind === 'match' && changed());
  return { broadcast, events: () => events, waits, shown: () => shown, schedules: () => [...shown, ...others] };
}
