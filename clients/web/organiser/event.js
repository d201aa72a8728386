/* One event: its draw, every act on it, and the way to rulings on its matches. */
import { currentFixtures, tableTitle } from '../event/fixtures.js';
import { isSeries, seriesStandings } from '../event/series.js';
import { suspendedNotice } from '../event/suspended.js';
import { drawTable } from '../event/tables.js';
import { rulesName } from '../games/registry.js';
import { download, get, list } from '../lib/api.js';
import { h, patch, useStyles } from '../lib/dom.js';
import { follow, subscribe } from '../lib/follow.js';
import { durationText } from '../lib/format.js';
import { href } from '../lib/router.js';
import { t as contest } from '../strings/contest.js';
import { formatName } from '../strings/terms.js';
import { badge, downloadLink, facts, notice, pageHeader, section } from '../ui/components.js';
import { matchLength, timeControl } from '../ui/matches.js';
import { rulingsSection } from '../ui/rulings.js';
import { actButton, ask, choiceField, numberField, onAct, teamField, whyField } from './forms.js';
import { matchLines } from './match-lines.js';
import { linkButton, organiserPage } from './page.js';
import { adminPost } from './session.js';
import { t } from './strings.js';

/** @typedef {{typical_ms: number, worst_ms: number}} Estimate */
/** @typedef {import('../lib/types.js').Contest & {estimate: Estimate | null}} Contest */
/** @typedef {import('../lib/dom.js').Child} Child */
/**
 * @typedef {object} Act
 * @property {string} route
 * @property {(event: Contest) => boolean} offered
 * @property {(event: Contest, teams: string[]) => Child} [fields] Without any, the reason is optional.
 * @property {string} [kind]
 */

const OPEN = ['draft', 'running', 'paused'];
const isIn = (/** @type {string[]} */ ...states) => (/** @type {Contest} */ event) => states.includes(event.state);
const active = (/** @type {Contest} */ { standings }) =>
  standings.filter((row) => row.status === 'active').map((row) => row.team);

/** @param {Contest} event */
function leavingFields(event) {
  const results = [['', t('usual')], ['false', t('keep')], ['true', t('annul')]];
  return [teamField('team', active(event)), choiceField('theirResults', results)];
}

/** @type {Partial<Record<import('./strings.js').Key, Act>>} */
const ACTS = {
  start: { route: 'start', offered: isIn('draft'), kind: 'primary' },
  releaseRound: { route: 'release', offered: (event) => event.awaiting_release, kind: 'primary' },
  pause: { route: 'pause', offered: isIn('running') },
  resume: { route: 'resume', offered: isIn('paused'), kind: 'primary' },
  enter: {
    route: 'enter',
    offered: isIn(...OPEN, 'finished'),
    fields: (event, teams) => teamField('team', teams.filter((team) => !active(event).includes(team))),
  },
  withdraw: { route: 'withdraw', offered: isIn(...OPEN), fields: leavingFields },
  disqualify: { route: 'disqualify', offered: isIn('running', 'paused', 'finished'), fields: leavingFields },
  playOff: {
    route: 'play-off',
    offered: (event) => event.state !== 'cancelled' && !isSeries(event),
    fields: () => numberField('prizes', { required: true }),
  },
  cancelEvent: { route: 'cancel', offered: isIn(...OPEN), fields: () => null, kind: 'danger' },
};

/** @param {Contest} event */
function heading(event) {
  const { id, state, settings, estimate } = event;
  const staged = !isSeries(event);
  const about = facts(
    badge(state),
    rulesName(event.rules),
    event.stages.map((stage) => formatName(stage.format)).join(' → ') || formatName(event.format),
    contest('teamCount', { n: event.teams.length }),
    matchLength(settings),
    timeControl(settings),
  );
  const acts = Object.entries(ACTS).filter(([, { offered }]) => offered(event));
  const times = estimate && { typical: durationText(estimate.typical_ms), worst: durationText(estimate.worst_ms) };
  return h(
    'div.stack',
    pageHeader(h('bdi', event.name), about, linkButton(`/events/${id}`, t('publicPage'))),
    h('div.card.padded.actions', acts.map(([key, { kind }]) => actButton(/** @type {any} */ (key), { kind }))),
    h(
      'div.actions',
      staged && linkButton(`/organiser/events/${id}/standings`, t('printStandings')),
      staged && linkButton(`/organiser/events/${id}/sheets`, t('sheets')),
      downloadLink(download(`/events/${id}/standings.csv`), contest('standingsFile')),
      staged && downloadLink(download(`/events/${id}/results.csv`), contest('resultsFile')),
    ),
    state === 'draft' && notice('plain', t('draftHint'), ' ', times && t('estimate', times)),
    event.awaiting_release && notice('plain', contest('awaitingRelease')),
    suspendedNotice(event, '/organiser/matches'),
  );
}

export default organiserPage('events', async ({ params, query, signal, setTitle }) => {
  const path = `/events/${params.id}`;
  const address = (/** @type {number} */ round) => href(`/organiser${path}`, { round });
  const content = h('div.page.event', { onclick: onAct(handle) });
  /** @type {Contest} */
  let event;
  /** @type {string[]} */
  let teams;

  /** @param {keyof ACTS} key */
  function handle(key) {
    const { route, fields } = /** @type {Act} */ (ACTS[key]);
    // The round is fixed as the dialog opens, since another organiser may release it before this one confirms.
    const round = route === 'release' ? event.next_round : null;
    const roundName = round && contest(event.stages.length > 1 ? 'roundOfStage' : 'roundOfEvent', round);
    const subject = [h('bdi', event.name), roundName && ` · ${roundName}`];
    ask(t(key), subject, [fields?.(event, teams), whyField(Boolean(fields))].flat(2), async (values) => {
      const { theirResults, ...rest } = values;
      const annul = theirResults ? theirResults === 'true' : undefined;
      await adminPost(`${path}/${route}`, { ...rest, ...round, annul });
      await refresh();
    });
  }

  /** @param {import('../lib/types.js').Table} table */
  function tableSection(table) {
    const fixtures = currentFixtures(table, new Map(event.matches.map((match) => [match.id, match])));
    const drawn = drawTable(table, fixtures, { round: Number(query.get('round')), address });
    return section(tableTitle(table, event) || t(event.state === 'draft' ? 'theDraw' : 'progress'), drawn);
  }

  const read = () =>
    Promise.all([
      get(path, {}, { signal }),
      get(`${path}/tables`, {}, { signal }),
      list('/rulings', { event: params.id }, { signal }),
      list('/teams', {}, { signal }),
    ]);
  await useStyles('styles/event.css');
  subscribe(signal, { scope: () => ({ event: params.id, moves: false }) });
  const refresh = await follow(signal, read, ([latest, tables, rulings, all]) => {
    [event, teams] = [latest, all.map((team) => team.name)];
    const matches = event.matches.length > 0 && section(t('ruleOnMatch'), matchLines(event.matches));
    setTitle(event.name);
    const progress = isSeries(event) ? seriesStandings(event) : tables.items.map(tableSection);
    patch(content, heading(event), progress, h('div.columns', matches, rulingsSection(rulings)));
  });
  return content;
});
