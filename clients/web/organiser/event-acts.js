/* The acts on an event. Each is offered only where server/event/running/actions.c takes it, and only with the teams
 * and places that it takes. */
import { isSeries } from '../event/series.js';
import { locale } from '../lib/i18n.js';
import { stateName } from '../strings/terms.js';
import { choiceField, numberField } from './forms.js';
import { t } from './strings.js';

/** @typedef {import('../lib/types.js').Team} Team */
/** @typedef {{team: string, status: string, left_in: number | null, annulled: boolean}} Entry */
/**
 * @typedef {import('../lib/types.js').Contest & {entries: Entry[], prizes: number, on_withdrawal?: string,
 *   stages: import('../event/rules.js').Stage[], estimate: {typical_ms: number, worst_ms: number} | null,
 *   tiers: import('./tiers-field.js').Tier[], one_trophy_per_school: boolean,
 *   warnings: import('./warnings.js').Warning[], finishes_at?: string | null}} Contest
 */
/** @typedef {{event: Contest, tables: import('../lib/types.js').Table[], teams: Team[]}} Facts `teams` are all. */
/**
 * @typedef {object} Act
 * @property {string} route
 * @property {(facts: Facts) => unknown} offered
 * @property {(event: Contest) => import('./act-effects.js').Effect} effect
 * @property {(facts: Facts) => import('../lib/dom.js').Leaf[]} [fields] Without any, the reason is optional.
 * @property {(facts: Facts) => string | false} [warning] Why this may be the wrong moment.
 * @property {string} [kind]
 */

const OPEN = ['draft', 'running', 'paused'];
const WIDEST_PLAY_OFF = 16;
const LEFT_BEFORE_START = 0;

const isIn = (/** @type {string[]} */ ...states) => (/** @type {Facts} */ { event }) => states.includes(event.state);
const isActive = (/** @type {{status: string}} */ { status }) => status === 'active';
const listOf = (/** @type {string[]} */ names) => new Intl.ListFormat(locale()).format(names);

/** After the start, only a ladder that is not finished does, and a Swiss of one group with a round still
 * to be paired. @param {Facts} facts */
function takesNewTeams({ event: { state, format, stages }, tables }) {
  if (state === 'draft' || format === 'ladder') return state !== 'finished';
  const isUnpaired = (/** @type {import('../lib/types.js').Fixture} */ { a, from }) => a === null && !from[0].empty;
  return stages[0].format === 'swiss' && stages[0].groups === 1 && tables[0].fixtures.some(isUnpaired);
}

/** @param {Facts} facts */
function teamsToEnter(facts) {
  const { state, format, entries } = facts.event;
  if (state === 'cancelled' || format === 'sprt') return [];
  const inDraw = entries.filter(({ left_in }) => left_in !== LEFT_BEFORE_START);
  const known = new Set(inDraw.map(({ team }) => team));
  const newcomers = takesNewTeams(facts) ? facts.teams.filter(({ name }) => !known.has(name)) : [];
  return [...inDraw.filter((entry) => !isActive(entry)), ...newcomers.map(({ name }) => ({ team: name }))];
}

/** A draft must keep enough teams for its groups. @param {Facts} facts */
function teamsToWithdraw({ event: { state, format, stages: [first], entries } }) {
  const active = entries.filter(isActive);
  const isNeeded = state === 'draft' && first && active.length <= first.groups * Math.max(2, first.advance ?? 0);
  return OPEN.includes(state) && format !== 'sprt' && !isNeeded ? active : [];
}

/** One that has withdrawn is among them. @param {Facts} facts */
function teamsToDisqualify({ event: { state, format, entries } }) {
  if (['draft', 'cancelled'].includes(state) || format === 'sprt') return [];
  return entries.filter(({ status, left_in }) => status !== 'disqualified' && left_in !== LEFT_BEFORE_START);
}

/** @param {{team: string, status?: string}[]} entries */
function entryField(entries) {
  const options = entries.map(({ team, status = 'active' }) => [
    team,
    isActive({ status }) ? team : t('teamWithStatus', { team, status: stateName(status) }),
  ]);
  return choiceField('team', [['', t('choose')], ...options], { required: true });
}

/** What becomes of its results is at first what the event's rules say, or what was decided when it withdrew.
 * @param {Contest} event @param {Entry[]} entries */
function leavingFields(event, entries) {
  const team = entryField(entries);
  if (event.state === 'draft') return [team];
  const results = choiceField('theirResults', [['false', t('keep')], ['true', t('annul')]], { 'data-json': true });
  const [which, annul] = [team, results].map((node) => /** @type {HTMLSelectElement} */ (node.querySelector('select')));
  function showUsual() {
    const earlier = entries.find((entry) => entry.team === which.value && !isActive(entry));
    annul.value = String(earlier?.annulled ?? event.on_withdrawal === 'annul');
  }
  which.addEventListener('change', showUsual);
  showUsual();
  return [team, results];
}

/** Once the last stage is over, the numbers of places that would change anything. Null before that.
 * @param {Facts} facts @returns {string[][] | null} */
function playOffChoices({ event, tables }) {
  const last = tables.filter(({ stage }) => stage === event.stages.length);
  if (!last.length || !last.every(({ finished }) => finished)) return null;
  /** @type {Map<number, string[]>} */
  const ties = new Map();
  for (const { standings } of last) {
    for (const { rank, team } of standings.filter(isActive)) {
      const level = standings.filter((row) => row.rank === rank);
      const canPlay = level.length <= WIDEST_PLAY_OFF && level.filter(isActive).length > 1;
      if (canPlay && rank > event.prizes) ties.set(rank, [...(ties.get(rank) ?? []), team]);
    }
  }
  const more = [...ties]
    .sort(([x], [y]) => x - y)
    .map(([n, teams]) => [String(n), t('tieForPlace', { n, teams: listOf(teams) })]);
  const played = last.flatMap(({ fixtures }) => fixtures.filter(({ bracket }) => bracket === 'play_off'));
  const fewer = [...new Set(played.map(({ place }) => Number(place) - 1))].filter((n) => n < event.prizes);
  return [...more, ...fewer.map((n) => [String(n), n ? t('onlyFirst', { n }) : t('noPlayOffs')])];
}

/** @param {Facts} facts */
function playOffFields(facts) {
  const choices = playOffChoices(facts);
  if (choices) return [choiceField('prizes', [['', t('choose')], ...choices], { required: true, 'data-json': true })];
  return [numberField('prizes', { required: true, value: facts.event.prizes || null })];
}

/** @param {'withdraw' | 'disqualify'} act @param {Contest} event @returns {import('./act-effects.js').Effect} */
function effectOfLeaving(act, event) {
  if (isSeries(event)) return [event.state === 'finished' ? 'leaveFinishedLadder' : 'leaveLadder', 'enter'];
  return event.state === 'draft' ? ['leaveDraft', 'enter'] : [act, 'enterAndReopen'];
}

/** @param {Contest} event @returns {import('./act-effects.js').Effect} */
function effectOfEntering(event) {
  if (isSeries(event) && event.state === 'finished') return ['enterFinishedLadder', 'disqualify'];
  if (isSeries(event)) return ['enterLadder', 'withdraw'];
  return [event.state === 'draft' ? 'enterDraft' : 'enterLate', 'withdraw'];
}

/** @param {Facts} facts */
function offlineWarning({ event, teams }) {
  const offline = teams.filter(({ name, online }) => !online && event.teams.includes(name)).map(({ name }) => name);
  const needsBots = !isSeries(event) && !event.settings.play;
  return needsBots && offline.length > 0 && t('offlineTeams', { teams: listOf(offline) });
}

/** @param {Facts} facts */
function unfinishedWarning({ event }) {
  const n = event.matches.filter(({ ended_at }) => !ended_at).length;
  return n > 0 && t('unfinishedMatches', { n });
}

/** @type {Partial<Record<import('./strings.js').Key, Act>>} */
export const EVENT_ACTS = {
  start: {
    route: 'start',
    offered: isIn('draft'),
    effect: (event) => ['start', isSeries(event) ? 'final' : 'drawIsFixed'],
    warning: offlineWarning,
    kind: 'primary',
  },
  releaseRound: {
    route: 'release',
    offered: ({ event }) => event.awaiting_release,
    effect: () => ['release', 'final'],
    warning: unfinishedWarning,
    kind: 'primary',
  },
  pause: { route: 'pause', offered: isIn('running'), effect: () => ['pauseEvent', 'resume'] },
  resume: { route: 'resume', offered: isIn('paused'), effect: () => ['resumeEvent', 'pause'], kind: 'primary' },
  enter: {
    route: 'enter',
    offered: (facts) => teamsToEnter(facts).length,
    effect: effectOfEntering,
    fields: (facts) => [entryField(teamsToEnter(facts))],
  },
  withdraw: {
    route: 'withdraw',
    offered: (facts) => teamsToWithdraw(facts).length,
    effect: (event) => effectOfLeaving('withdraw', event),
    fields: (facts) => leavingFields(facts.event, teamsToWithdraw(facts)),
  },
  disqualify: {
    route: 'disqualify',
    offered: (facts) => teamsToDisqualify(facts).length,
    effect: (event) => effectOfLeaving('disqualify', event),
    fields: (facts) => leavingFields(facts.event, teamsToDisqualify(facts)),
  },
  playOff: {
    route: 'play-off',
    offered: (facts) =>
      facts.event.state !== 'cancelled' && !isSeries(facts.event) && playOffChoices(facts)?.length !== 0,
    effect: () => ['playOff', 'fewerPlaces'],
    fields: playOffFields,
  },
  finishLadder: {
    route: 'finish',
    offered: (facts) => facts.event.format === 'ladder' && isIn('running', 'paused')(facts),
    effect: () => ['finishLadder', 'final'],
  },
  cancelEvent: {
    route: 'cancel',
    offered: isIn(...OPEN),
    effect: () => ['cancelEvent', 'final'],
    fields: () => [],
    kind: 'danger',
  },
};
