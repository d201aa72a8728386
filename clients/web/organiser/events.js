import { rulesName } from '../games/registry.js';
import { list } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { dateText } from '../lib/format.js';
import { href } from '../lib/router.js';
import { formatName } from '../strings/terms.js';
import { badge, facts, name, pageHeader } from '../ui/components.js';
import { emptyState } from '../ui/states.js';
import { linkButton, organiserPage } from './page.js';
import { t } from './strings.js';

/** @param {import('../lib/types.js').Contest} event */
function eventLine({ id, name: title, state, rules, format, created_at }) {
  const about = facts(rulesName(rules), formatName(format), dateText(created_at));
  return h('a.event-line', { href: href(`/organiser/events/${id}`) }, name(title), badge(state), about);
}

export default organiserPage('events', async ({ signal }) => {
  const events = await list('/events', {}, { signal });
  return h(
    'div.stack',
    pageHeader(t('events'), null, linkButton('/organiser/events/new', t('newEvent'), true)),
    h('div.card.lines', events.length ? events.map(eventLine).reverse() : emptyState(t('noEvents'), t('noEventsHint'))),
  );
});
