import { archive } from '../config.js';
import { list, seqOf } from '../lib/api.js';
import { h, patch } from '../lib/dom.js';
import { openStream } from '../lib/stream.js';
import { t as common } from '../strings/common.js';
import { t } from '../strings/contest.js';
import { badge, facts, name, pageHeader, table, teamLink } from '../ui/components.js';
import { emptyState } from '../ui/states.js';

/** @typedef {import('../lib/types.js').Team} Team */

/** Full-width and half-width, upper and lower case are alike. @param {string} text */
const folded = (text) => text.normalize('NFKC').toLowerCase().trim();

/** @param {import('../lib/router.js').PageRequest} request */
export default async function teamsPage({ signal, setTitle }) {
  /** @type {Team[]} */
  const teams = await list('/teams', {}, { signal });
  setTitle(common('teams'));
  if (!teams.length)
    return h('div.page.slim', pageHeader(common('teams')), h('div.card', emptyState(t('noTeams'), t('noTeamsHint'))));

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
    patch(summary, facts(t('teamCount', { n: teams.length }), !archive && t('onlineCount', { n: online })));
    patch(content, found.length ? table(common('teams'), columns, found) : h('p.card.padded.muted', t('noSuchTeam')));
  }

  draw();
  openStream(signal, seqOf(teams), () => ({}), (kind, data) => {
    if (kind !== 'presence') return;
    const online = new Set(data.online);
    for (const team of teams) team.online = online.has(team.name);
    draw();
  });
  return h('div.page.slim', pageHeader(common('teams'), summary, search), content);
}
