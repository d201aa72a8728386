/* The teams: who is online, from where, and who fails to log in. */
import { h, patch } from '../lib/dom.js';
import { dateText } from '../lib/format.js';
import { go } from '../lib/router.js';
import { coalesce, every } from '../lib/timers.js';
import { t as contest } from '../strings/contest.js';
import { badge, facts, name, notice, pageHeader } from '../ui/components.js';
import { emptyState } from '../ui/states.js';
import { organiserPage, linkButton } from './page.js';
import { actButton, ask, onAct, textField, whyField } from './forms.js';
import { adminGet, adminPost, keepSlips, remember, session } from './session.js';
import { translated } from '../ui/sentence.js';
import { t } from './strings.js';

/** @typedef {{address: string, cause: string, cause_id: string, count: number, at: string}} Failure */
/** @typedef {{address: string, worker: string, agent: string, slots: number, games: number}} Connection */
/** @typedef {import('../lib/types.js').Team & {connections: Connection[], failed_logins: Failure[]}} Team */

const POLL_MS = 1500;

/** @param {Failure} failure */
function failureLine({ address, cause: english, cause_id: id, count, at }) {
  const cause = translated({ id }) ?? english;
  return h('p.failure', t('failedLogin', { address, cause, n: count, at: dateText(at) }));
}

/** @param {Team} team */
function teamLine(team) {
  const { id, connections } = team;
  const links = connections.map(({ address, worker, agent, slots, games }) =>
    facts(address, worker && h('bdi', worker), agent && h('bdi', agent), t('slotsUsed', { games, slots })),
  );
  return h(
    'div.organiser-line',
    h('div', h('div.title', h('b', name(team.name)), badge(team.online ? 'online' : 'offline')), name(team.school)),
    h('div', links, team.failed_logins.map(failureLine)),
    h('div.actions', actButton('rename', { id }), actButton('newToken', { id })),
  );
}

/** @param {string} path @param {import('./forms.js').Values} values */
async function issueSlip(path, values) {
  keepSlips([await adminPost(path, values)]);
  go('/organiser/slips');
}

/** @param {Team} team @param {import('./forms.js').Values} values */
async function rename({ id }, values) {
  const { name: renamed } = await adminPost(`/teams/${id}/rename`, values);
  remember({ slips: session.slips.map((slip) => (slip.id === id ? { ...slip, name: renamed } : slip)) });
}

export default organiserPage('checkin', async ({ signal }) => {
  /** @type {Team[]} */
  let teams = [];

  /** @param {'addTeam' | 'rename' | 'newToken'} what @param {number} id */
  function handle(what, id) {
    const team = teams.find((each) => each.id === id);
    const nameField = textField('name', { required: true, value: team?.name });
    const title = t(what);
    if (!team) ask(title, t('addTeamHint'), [nameField, textField('school')], (values) => issueSlip('/teams', values));
    else if (what === 'rename') ask(title, team.name, [nameField, whyField()], (values) => rename(team, values));
    else ask(title, t('newTokenHint', { team: team.name }), whyField(), (why) => issueSlip(`/teams/${id}/token`, why));
  }

  const content = h('div.stack', { onclick: onAct(handle) });
  async function draw() {
    const checkin = await adminGet('/checkin', signal);
    teams = checkin.teams;
    const online = teams.filter((team) => team.online).length;
    const counts = facts(contest('teamCount', { n: teams.length }), contest('onlineCount', { n: online }));
    const strangers = checkin.failed_logins.map(failureLine);
    patch(
      content,
      pageHeader(t('checkin'), counts, [actButton('addTeam'), linkButton('/organiser/roster', t('roster'), true)]),
      h('div.card.lines', teams.length ? teams.map(teamLine) : emptyState(t('noTeams'), t('noTeamsHint'))),
      strangers.length > 0 && notice('plain', h('b', t('strangers')), strangers),
    );
  }
  await draw();
  every(POLL_MS, signal, coalesce(POLL_MS, signal, draw));
  return content;
});
