/* What is live, next and just finished, on the whole server or in one event. */
import { list } from '../lib/api.js';
import { follow } from '../lib/follow.js';
import { followWaits } from '../ui/waiting.js';
import { Broadcast } from './broadcast.js';

const MOST_LIVE = 200;
const MOST_OTHERS = 40;

/** @param {number | null} event @param {AbortSignal} signal
 * @param {() => void} changed Called at each change, which may be many times a second. */
export async function followOverview(event, signal, changed) {
  const broadcast = new Broadcast({ event }, signal);
  /** @type {import('../lib/types.js').Contest[]} */
  let events = [];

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
    events = allEvents;
    broadcast.replace(...matches);
    changed();
  }

  await follow(signal, read, take, { ignores: (kind) => kind !== 'event' && kind !== 'ruling' });
  const waits = await followWaits(signal, () => ({ event }), broadcast.matches, changed);
  broadcast.start((kind) => kind === 'match' && changed());
  return { broadcast, events: () => events, waits };
}
