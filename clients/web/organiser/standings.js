/* An event's standings, to print and sign. */
import { tableTitle } from '../event/fixtures.js';
import { standingsTable } from '../event/standings.js';
import { rulesName } from '../games/registry.js';
import { get } from '../lib/api.js';
import { h, useStyles } from '../lib/dom.js';
import { dateText } from '../lib/format.js';
import { t as contest } from '../strings/contest.js';
import { facts, pageHeader, section } from '../ui/components.js';
import { linkButton, organiserPage, printButton } from './page.js';
import { signatures } from './signatures.js';
import { t } from './strings.js';

export default organiserPage('events', async ({ params, signal }) => {
  const path = `/events/${params.id}`;
  /** @type {[import('../lib/types.js').Contest, {items: import('../lib/types.js').Table[]}, unknown]} */
  const [event, { items: tables }] = await Promise.all([
    get(path, {}, { signal }),
    get(`${path}/tables`, {}, { signal }),
    useStyles('styles/event.css'),
  ]);
  const leagues = tables.filter(({ knockout, standings }) => !knockout && standings.length);
  const groups = tables.length > 1 ? leagues : [];
  const about = facts(
    t(event.state === 'finished' ? 'finalStandings' : 'provisional'),
    rulesName(event.rules),
    dateText(new Date().toISOString()),
  );
  return h(
    'div.page.printout',
    pageHeader(h('bdi', event.name), about, [linkButton(`/organiser${path}`, t('toEvent')), printButton()]),
    section(contest('standings'), standingsTable(event.standings, { points: leagues.length > 0 })),
    groups.map((table) => section(tableTitle(table, event), standingsTable(table.standings, { points: true }))),
    signatures(t('chiefReferee'), t('date')),
  );
});
