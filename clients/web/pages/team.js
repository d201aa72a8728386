import { archive } from '../config.js';
import { ApiError, download, list, seqOf } from '../lib/api.js';
import { h, patch } from '../lib/dom.js';
import { href } from '../lib/router.js';
import { coalesce } from '../lib/timers.js';
import { t as common } from '../strings/common.js';
import { t } from '../strings/contest.js';
import { badge, downloadLink, facts, pageHeader, section } from '../ui/components.js';
import { eventList, matchList } from '../ui/matches.js';
import { pageAsked, paged } from '../ui/pager.js';
import { rulingsSection } from '../ui/rulings.js';
import { Broadcast } from '../watch/broadcast.js';

const REDRAW_MS = 1000;

/** @param {import('../lib/types.js').Match[]} results @param {string} team */
function recordText(results, team) {
  const won = results.filter(({ winner }) => winner === team).length;
  const drawn = results.filter(({ winner, reason }) => !winner && reason !== 'double_forfeit').length;
  return t('record', { won, drawn, lost: results.length - won - drawn });
}

/** @param {import('../lib/router.js').PageRequest} request */
export default async function teamPage({ query, signal, setTitle }) {
  const read = (/** @type {string} */ path) => list(path, { team: query.get('name') ?? '' }, { signal });
  const [[team], matches, events, rulings] = await Promise.all([
    read('/teams'),
    read('/matches'),
    archive ? list('/events') : read('/events'),
    read('/rulings'),
  ]);
  if (!team) throw new ApiError(404, 'not_found', '');
  const broadcast = new Broadcast({}, signal);
  const node = h('div.page');

  function draw() {
    const own = (/** @type {import('../lib/types.js').Match} */ { a, b }) => a === team.name || b === team.name;
    for (const match of broadcast.matches.values()) if (!own(match)) broadcast.matches.delete(match.id);
    const past = broadcast.inState('finished', 'cancelled').reverse();
    const shown = paged(past, pageAsked(query), (page) => href('/team', { name: team.name, page }));
    const coming = [...broadcast.live(), ...broadcast.upcoming()];
    const presence = !archive && badge(team.online ? 'online' : 'offline');
    patch(
      node,
      pageHeader(
        h('bdi', team.name),
        facts(presence, team.school, recordText(broadcast.results(), team.name)),
        !archive && downloadLink(download('/games.csv', { team: team.name }), `${t('games')} (CSV)`),
      ),
      h(
        'div.columns',
        h(
          'div.page',
          !archive && section(t('liveAndNext'), matchList(coming.slice(0, 20), events, t('nothingNext'))),
          events.length > 0 && section(common('events'), eventList(events)),
          rulingsSection(rulings),
        ),
        section(t('results'), h('div.stack', matchList(shown.items, events, t('noResults')), shown.links)),
      ),
    );
  }

  setTitle(team.name);
  broadcast.add(matches, seqOf(matches));
  draw();
  const redraw = coalesce(REDRAW_MS, signal, draw);
  broadcast.start(seqOf(matches, rulings), (kind, data, seq) => {
    if (kind === 'presence') team.online = data.online.includes(team.name);
    const ours = kind === 'ruling' && (data.team === team.name || matches.some(({ id }) => id === data.match));
    if (ours && seq > seqOf(rulings)) rulings.push(data);
    if (kind === 'presence' || kind === 'match' || ours) redraw();
  });
  return node;
}
