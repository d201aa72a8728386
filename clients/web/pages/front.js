import { archive } from '../config.js';
import { h, patch } from '../lib/dom.js';
import { href } from '../lib/router.js';
import { coalesce } from '../lib/timers.js';
import { t as common } from '../strings/common.js';
import { t } from '../strings/contest.js';
import { pageHeader, section } from '../ui/components.js';
import { eventList, matchList } from '../ui/matches.js';
import { emptyState } from '../ui/states.js';
import { nowPlaying } from '../watch/now-playing.js';
import { followOverview } from '../watch/overview.js';

const REDRAW_MS = 1000;
const MOST_LINES = 8;

/** @param {import('../lib/router.js').PageRequest} request */
export default async function frontPage(request) {
  if (archive) {
    const { default: eventPage } = await import('./event.js');
    return eventPage({ ...request, params: { id: String(archive.event) } });
  }
  let redraw = () => {};
  const { broadcast, events } = await followOverview(null, request.signal, () => redraw());
  const live = await nowPlaying(broadcast, events);
  const lists = h('div.columns.narrow');

  function draw() {
    const more = events().length > MOST_LINES && h('p.more', h('a', { href: href('/events') }, t('allEvents')));
    const noEvents = h('div.card', emptyState(t('noEvents'), t('noEventsHint')));
    patch(
      lists,
      section(common('events'), events().length ? eventList(events(), MOST_LINES) : noEvents, more),
      section(t('next'), matchList(broadcast.upcoming().slice(0, MOST_LINES), events(), t('nothingNext'))),
      section(t('results'), matchList(broadcast.results().slice(0, MOST_LINES), events(), t('noResults'))),
    );
  }

  request.setTitle('');
  draw();
  redraw = coalesce(REDRAW_MS, request.signal, draw);
  return h('div.page', h('div.stack', pageHeader(t('liveNow')), live), lists);
}
