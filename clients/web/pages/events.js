import { list } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { t as common } from '../strings/common.js';
import { t } from '../strings/contest.js';
import { pageHeader } from '../ui/components.js';
import { eventList } from '../ui/matches.js';
import { emptyState } from '../ui/states.js';

/** @param {import('../lib/router.js').PageRequest} request */
export default async function eventsPage({ signal, setTitle }) {
  const events = await list('/events', {}, { signal });
  setTitle(common('events'));
  const content = events.length ? eventList(events) : h('div.card', emptyState(t('noEvents'), t('noEventsHint')));
  return h('div.page.slim', pageHeader(common('events')), content);
}
