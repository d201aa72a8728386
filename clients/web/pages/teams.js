import { archive } from '../config.js';
import { list } from '../lib/api.js';
import { h, patch } from '../lib/dom.js';
import { follow } from '../lib/follow.js';
import { halfWidth } from '../lib/half-width.js';
import { t as common } from '../strings/common.js';
import { t } from '../strings/contest.js';
import { badge, facts, name, pageHeader, table, teamLink } from '../ui/components.js';
import { emptyState } from '../ui/states.js';

/** @typedef {import('../lib/types.js').Team} Team */

/** Full-width and half-width, upper and lower case are alike. @param {string} text */
const folded = (text) => halfWidth(text).toLowerCase();

/** @param {import('../lib/router.js').PageRequest} request */
export default async function teamsPage({ signal, setTitle }) {
  /** @type {Team[]} */
  let teams = [];
  const search = h('input', { type: 'search', placeholder: t('findTeam'), 'aria-label': t('findTeam'), oninput: draw });
  const [summary, content] = [h('div'), h('div')];
  /** @type {import('../ui/components.js').Column<Team>[]} */
  const columns = [
    { title: t('team'), class: 'wide', cell: (team) => teamLink(team.name) },
    { title: t('school'), class: 'wide slight', cell: (team) => name(team.school) },
  ];
  if (!archive) columns.push({ title: t('state'), cell: (team) => badge(team.online ? 'online' : 'offline') });

  function draw() {
    const online = teams.filter((team) => team.online).length;
    const found = teams.filter((team) => folded(`${team.name}\n${team.school}`).includes(folded(search.value)));
    const onlineCount = !archive && h('span.while-current', t('onlineCount', { n: online }));
    const none = teams.length ? emptyState(t('noSuchTeam')) : emptyState(t('noTeams'), t('noTeamsHint'));
    search.hidden = teams.length === 0;
    patch(summary, facts(t('teamCount', { n: teams.length }), onlineCount));
    patch(content, found.length ? table(common('teams'), columns, found) : h('div.card', none));
  }

  /** @param {Team[]} read */
  function take(read) {
    teams = read;
    draw();
  }

  setTitle(common('teams'));
  await follow(signal, () => list('/teams', {}, { signal }), take, { ignores: (kind) => kind !== 'presence' });
  return h('div.page.slim', pageHeader(common('teams'), summary, search), content);
}
