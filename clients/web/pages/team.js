import { archive } from '../config.js';
import { comingList } from '../event/coming.js';
import { standingsAround } from '../event/overall.js';
import { readSchedules } from '../event/schedule.js';
import { teamRecord } from '../event/team-record.js';
import { ApiError, download, get, list } from '../lib/api.js';
import { h, patch, useStyles } from '../lib/dom.js';
import { follow } from '../lib/follow.js';
import { href, setAddress } from '../lib/router.js';
import { t as common } from '../strings/common.js';
import { t } from '../strings/contest.js';
import { badge, downloadLink, facts, pageHeader, section } from '../ui/components.js';
import { eventList, matchList } from '../ui/matches.js';
import { pageAsked, paged } from '../ui/pager.js';
import { rulingsSection } from '../ui/rulings.js';
import { followWaits } from '../ui/waiting.js';
import { Broadcast } from '../watch/broadcast.js';

const MOST_COMING = 50;
/** The team's rank is shown in so many of its tournaments, the latest. */
const MOST_RANKINGS = 3;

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
  const started = events.filter(({ state }) => state !== 'draft');
  const schedules = await readSchedules(started, signal);
  const ranked = schedules.filter(({ event }) => event.state !== 'cancelled').slice(-MOST_RANKINGS).reverse();
  const rankings = await Promise.all(
    ranked.map(async ({ event, tables }) => ({ event: await get(`/events/${event.id}`, {}, { signal }), tables })),
  );
  return { team, matches, events, rulings, schedules, rankings };
}

/** @param {import('../event/schedule.js').Schedule} ranking With the event's standings. @param {string} team */
function rankSection({ event, tables }, team) {
  const all = h('a', { href: href(`/events/${event.id}`, { tab: 'standings' }) }, t('allStandings'));
  const title = [h('bdi', event.name), ` · ${t('standings')}`];
  return section(title, standingsAround(event, tables, team), h('p.more', all));
}

/** @param {import('../lib/router.js').PageRequest} request */
export default async function teamPage({ query, signal, setTitle }) {
  const broadcast = new Broadcast({}, signal);
  const node = h('div.page');
  let name = query.get('name') ?? '';

  /** @type {Awaited<ReturnType<typeof readTeam>>} */
  let known;
  /** @type {() => import('../ui/waiting.js').Waits} */
  let waits = () => new Map();

  /** @param {typeof known} replies */
  function take(replies) {
    known = replies;
    name = known.team.name;
    setTitle(name);
    setAddress('/team', { name, page: query.get('page') });
    broadcast.replace(known.matches);
    draw();
  }

  function draw() {
    const { team, events, rulings, schedules, rankings } = known;
    const past = broadcast.inState('finished', 'cancelled').reverse();
    const shown = paged(past, pageAsked(query), (page) => href('/team', { name, page }));
    const { record, uncounted } = teamRecord(name, broadcast.results(), events, schedules);
    const results = matchList(shown.items, events, t('noResults'), { uncounted });
    const matches = { live: broadcast.live(), upcoming: broadcast.upcoming(), waits: waits() };
    const coming = comingList({ ...matches, schedules, events, team: name }, MOST_COMING);
    const presence = !archive && badge(team.online ? 'online' : 'offline');
    patch(
      node,
      pageHeader(
        h('bdi', team.name),
        facts(presence, team.school, t('record', record)),
        !archive && downloadLink(download('/games.csv', { team: team.name }), `${t('games')} (CSV)`),
      ),
      h(
        'div.columns',
        h(
          'div.page',
          !archive && section(t('liveAndNext'), coming),
          rankings.map((ranking) => rankSection(ranking, name)),
          events.length > 0 && section(common('events'), eventList(events)),
          rulingsSection(rulings),
        ),
        section(t('results'), h('div.stack', results, shown.links)),
      ),
    );
  }

  /** Another's result can settle this team's next opponent. @param {string} kind @param {any} data */
  function ignores(kind, data) {
    if (kind !== 'match') return kind === 'game' || kind === 'end';
    const settles = data.ended_at && known.schedules.some(({ event }) => event.id === data.event);
    return !settles && ![data.a, data.b].includes(name);
  }

  await Promise.all([follow(signal, () => readTeam(name, signal), take, { ignores }), useStyles('styles/event.css')]);
  waits = await followWaits(signal, () => ({ team: name }), broadcast.matches, draw);
  draw();
  return node;
}
