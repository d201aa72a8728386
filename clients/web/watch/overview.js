/* What is live, next and just finished, on the whole server or in one event. */
import { list, seqOf } from '../lib/api.js';
import { coalesce } from '../lib/timers.js';
import { Broadcast } from './broadcast.js';
import { isOver } from './game.js';

/** The stream brings new matches at once. Reading again only tops up the list of those that wait. */
const TOP_UP_MS = 15000;
const EVENTS_MS = 1000;
const MOST_LIVE = 200;
const MOST_OTHERS = 40;

/** `start` opens the stream. @param {number | null} event @param {AbortSignal} signal */
export async function readOverview(event, signal) {
  const broadcast = new Broadcast({ event }, signal);

  /** @param {import('../lib/api.js').Query} query */
  async function readMatches(query) {
    const matches = await list('/matches', { event, ...query }, { signal });
    broadcast.add(matches, seqOf(matches));
    return matches;
  }
  const readWaiting = () => readMatches({ state: 'waiting', limit: MOST_OTHERS });
  const readEvents = () => list('/events', {}, { signal });

  const replies = await Promise.all([
    readEvents(),
    readWaiting(),
    readMatches({ state: 'playing', limit: MOST_LIVE }),
    readMatches({ state: 'paused', limit: MOST_LIVE }),
    readMatches({ state: 'finished', order: 'newest', limit: MOST_OTHERS }),
  ]);
  /** @type {import('../lib/types.js').Contest[]} */
  let events = replies[0];

  /** @param {(kind: string, data: any) => void} changed */
  function start(changed) {
    const topUp = coalesce(TOP_UP_MS, signal, async () => {
      broadcast.forgetOldResults();
      if (replies[1].length === MOST_OTHERS) replies[1] = await readWaiting();
    });
    const rereadEvents = coalesce(EVENTS_MS, signal, async () => {
      events = await readEvents();
      changed('events', events);
    });
    broadcast.start(seqOf(...replies), (kind, data) => {
      if (kind === 'event') rereadEvents();
      if (kind === 'match' && isOver(data)) topUp();
      if (kind === 'match') changed(kind, data);
    });
  }

  return { broadcast, events: () => events, start };
}
