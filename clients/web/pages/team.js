import { archive } from '../config.js';
import { ApiError, download, list } from '../lib/api.js';
import { h, patch } from '../lib/dom.js';
import { follow } from '../lib/follow.js';
import { href, setAddress } from '../lib/router.js';
import { t as common } from '../strings/common.js';
import { t } from '../strings/contest.js';
import { badge, downloadLink, facts, pageHeader, section } from '../ui/components.js';
import { eventList, matchList } from '../ui/matches.js';
import { pageAsked, paged } from '../ui/pager.js';
import { rulingsSection } from '../ui/rulings.js';
import { Broadcast } from '../watch/broadcast.js';

/** @param {import('../lib/types.js').Match[]} results @param {string} team */
function recordText(results, team) {
  const won = results.filter(({ winner }) => winner === team).length;
  const drawn = results.filter(({ winner, reason }) => !winner && reason !== 'double_forfeit').length;
  return t('record', { won, drawn, lost: results.length - won - drawn });
}

/** @param {string} name One that the team has, or once had. @param {AbortSignal} signal */
async function readTeam(name, signal) {
  /** @type {import('../lib/types.js').Team[]} */
  const [team] = await list('/teams', { named: name }, { signal });
  if (!team) throw new ApiError(404, 'not_found', '');
  const read = (/** @type {string} */ path) => list(path, { team: team.name }, { signal });
  const [matches, events, rulings] = await Promise.all([
    read('/matches'),
    archive ? list('/events') : read('/events'),
    read('/rulings'),
  ]);
  return { team, matches, events, rulings };
}

/** @param {import('../lib/router.js').PageRequest} request */
export default async function teamPage({ query, signal, setTitle }) {
  const broadcast = new Broadcast({}, signal);
  const node = h('div.page');
  let name = query.get('name') ?? '';

  /** @param {Awaited<ReturnType<typeof readTeam>>} replies */
  function draw({ team, matches, events, rulings }) {
    name = team.name;
    setTitle(name);
    setAddress('/team', { name, page: query.get('page') });
    broadcast.replace(matches);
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

  /** @param {string} kind @param {any} data */
  const ignores = (kind, data) =>
    kind === 'game' || kind === 'end' || (kind === 'match' && ![data.a, data.b].includes(name));
  await follow(signal, () => readTeam(name, signal), draw, { ignores });
  return node;
}
