/* One event: its draw, every act on it, and the way to rulings on its matches. */
import { currentFixtures, tableTitle } from '../event/fixtures.js';
import { eventRules, stagesInBrief } from '../event/rules.js';
import { roundName, roundsOf } from '../event/schedule.js';
import { isSeries, seriesStandings } from '../event/series.js';
import { suspendedNotice } from '../event/suspended.js';
import { drawTable } from '../event/tables.js';
import { isPlayedAtTables } from '../event/ways-to-play.js';
import { gameName } from '../games/registry.js';
import { download, get, list } from '../lib/api.js';
import { h, patch, useStyles } from '../lib/dom.js';
import { follow, subscribe } from '../lib/follow.js';
import { durationText } from '../lib/format.js';
import { language } from '../lib/i18n.js';
import { href } from '../lib/router.js';
import { t as contest } from '../strings/contest.js';
import { t as publicPrizeText } from '../strings/prizes.js';
import { t as rulesWords } from '../strings/rules.js';
import { formatName } from '../strings/terms.js';
import { badge, downloadLink, facts, field, notice, pageHeader, section } from '../ui/components.js';
import { icon } from '../ui/icons.js';
import { matchLength, timeControl } from '../ui/matches.js';
import { rulingsSection } from '../ui/rulings.js';
import { spreadsheetLinks } from '../ui/spreadsheet-links.js';
import { WAITS_MS, readWaits } from '../ui/waiting.js';
import { effectNote } from './act-effects.js';
import { dateIn, dateInput } from './date-input.js';
import { EVENT_ACTS } from './event-acts.js';
import { actButton, ask, onAct, refusal, tell, whyField } from './forms.js';
import { matchLines } from './match-lines.js';
import { linkButton, organiserPage } from './page.js';
import { t as prizeText } from './prize-strings.js';
import { saveFile } from './save-file.js';
import { adminPost } from './session.js';
import { t } from './strings.js';
import { tiersField, withTiers } from './tiers-field.js';
import { warningNotices } from './warnings.js';

/** @typedef {import('./event-acts.js').Facts} Facts */

/** @param {number} id */
function standingsFile(id) {
  return spreadsheetLinks(contest('standingsFile'), `/events/${id}/standings`);
}

/** A row for running it, and once it has begun a row for what comes of it. @param {Facts['event']} event */
function tournamentLinks({ id, state, stages, started_at, ended_at }) {
  const link = (/** @type {string} */ page, /** @type {string} */ label) =>
    linkButton(`/organiser/events/${id}/${page}`, label);
  const takesResults = started_at && state !== 'cancelled' && isPlayedAtTables({ stages });
  const running = [
    takesResults && linkButton(`/organiser/results?event=${id}`, t('results'), !ended_at),
    state === 'draft' && link('draw', t('placeTeams')),
    !ended_at && link('timetable', t('timetable')),
    state !== 'cancelled' && actButton('setTiers'),
    link('sheets', t('sheets')),
  ];
  const outcome = [
    link('standings', t('printStandings')),
    state !== 'cancelled' && [link('prizes', prizeText('prizeList')), link('certificates', prizeText('certificates'))],
    standingsFile(id),
    gradesButton(id),
    spreadsheetLinks(contest('resultsFile'), `/events/${id}/results`),
    state === 'finished' && downloadLink(download(`/events/${id}/archive.zip`), publicPrizeText('archive')),
  ];
  return [h('div.actions', running), started_at && h('div.actions', outcome)];
}

/** It needs the organiser's token, and so cannot be a link. @param {number} id */
function gradesButton(id) {
  const save = () =>
    get(`/events/${id}/grades.xlsx`, { lang: language() }, { asFile: true }).then(
      (workbook) => saveFile(workbook, `event-${id}-grades.xlsx`),
      (error) => tell(t('grades'), refusal(error)),
    );
  return h('button.button', { type: 'button', onclick: save }, icon('download'), t('grades'));
}

/** @param {Facts['event']} event */
function seriesLinks({ id, format, state, started_at, ended_at }) {
  const isLadder = format === 'ladder';
  return h(
    'div.actions',
    isLadder && !ended_at && actButton('setFinishTime'),
    isLadder && state === 'finished' && linkButton(`/organiser/events/new?seed_from=${id}`, t('seedEvent')),
    isLadder && started_at && gradesButton(id),
    started_at && standingsFile(id),
  );
}

/** @param {Facts} known */
function heading(known) {
  const { event } = known;
  const { id, state, settings, estimate } = event;
  const staged = !isSeries(event);
  const about = facts(
    badge(state),
    gameName(settings),
    stagesInBrief(event.stages) || formatName(event.format),
    contest('teamCount', { n: event.teams.length }),
    matchLength(settings),
    timeControl(settings),
  );
  const acts = Object.entries(EVENT_ACTS).filter(([, { offered }]) => offered(known));
  const times = estimate && !settings.play && {
    typical: durationText(estimate.typical_ms),
    worst: durationText(estimate.worst_ms),
  };
  return h(
    'div.stack',
    pageHeader(h('bdi', event.name), about, linkButton(`/events/${id}`, t('publicPage'))),
    h('div.card.padded.actions', acts.map(([key, { kind }]) => actButton(/** @type {any} */ (key), { kind }))),
    ...(staged ? tournamentLinks(event) : [seriesLinks(event)]),
    warningNotices(event.warnings),
    state === 'draft' && notice('plain', t('draftHint'), ' ', times && t('estimate', times)),
    event.awaiting_release && notice('plain', contest('awaitingRelease')),
    suspendedNotice(event, '/organiser/matches'),
  );
}

/** A Swiss round that is not yet paired has only its number.
 * @param {{stage: number, round: number}} next @param {Facts} known */
function nameOfRound(next, { event, tables }) {
  const rounds = roundsOf(tables, (table) => table.fixtures);
  const round = rounds.find(({ stage, wave }) => stage === next.stage && wave === next.round);
  return round ? roundName(round) : t(event.stages.length > 1 ? 'roundOfStage' : 'roundOfEvent', next);
}

export default organiserPage('events', async ({ params, query, signal, setTitle }) => {
  const path = `/events/${params.id}`;
  const address = (/** @type {number} */ round) => href(`/organiser${path}`, { round });
  const content = h('div.page.event', { onclick: onAct(handle) });
  /** @type {Facts} */
  let known;
  /** @type {import('../lib/types.js').Ruling[]} */
  let rulings;
  /** @type {import('../ui/waiting.js').Waits | undefined} */
  let waits;

  function askForTiers() {
    const { name, tiers, one_trophy_per_school: checked } = known.event;
    const box = h('input', { type: 'checkbox', name: 'one_trophy_per_school', checked });
    const onePerSchool = h('label.switch', box, t('one_trophy_per_school'));
    const controls = [effectNote(['setTiers', 'otherTiers']), tiersField(tiers), onePerSchool, whyField(false)];
    ask(t('setTiers'), h('bdi', name), controls, async (values) => {
      const { tiers = [], one_trophy_per_school = false, why } = withTiers(values);
      await adminPost(`${path}/tiers`, { tiers, one_trophy_per_school, why });
      await refresh();
    });
  }

  function askForFinishTime() {
    const input = dateInput('finishes_at', known.event.finishes_at);
    const time = field(t('finishes_at'), input, t('finishHint'));
    const controls = [effectNote(['setFinishTime', 'otherTime']), time, whyField(false)];
    ask(t('setFinishTime'), h('bdi', known.event.name), controls, async ({ why }) => {
      await adminPost(`${path}/finish-time`, { finishes_at: dateIn(input), why });
      await refresh();
    });
  }

  /** @param {keyof EVENT_ACTS} key */
  function handle(key) {
    if (key === 'setTiers') return askForTiers();
    if (key === 'setFinishTime') return askForFinishTime();
    const { route, effect, warning, fields } = /** @type {import('./event-acts.js').Act} */ (EVENT_ACTS[key]);
    const { event } = known;
    // The round is fixed as the dialog opens, since another organiser may release it before this one confirms.
    const round = route === 'release' ? event.next_round : null;
    const subject = [h('bdi', event.name), round && ` · ${nameOfRound(round, known)}`];
    const caution = warning?.(known);
    const notes = [effectNote(effect(event)), caution && notice('plain', caution)];
    const controls = [...notes, ...(fields?.(known) ?? []), whyField(Boolean(fields))];
    ask(t(key), subject, controls, async ({ theirResults, ...values }) => {
      await adminPost(`${path}/${route}`, { ...values, ...round, annul: theirResults });
      await refresh();
    });
  }

  /** @param {import('../lib/types.js').Table} table */
  function tableSection(table) {
    const { event } = known;
    const fixtures = currentFixtures(table, new Map(event.matches.map((match) => [match.id, match])));
    const drawn = drawTable(table, fixtures, { round: Number(query.get('round')), address });
    return section(tableTitle(table, event) || t(event.state === 'draft' ? 'theDraw' : 'progress'), drawn);
  }

  function draw() {
    const { event, tables } = known;
    const matches = event.matches.length > 0 && section(t('ruleOnMatch'), matchLines(event.matches, [], waits));
    const progress = isSeries(event) ? seriesStandings(event) : tables.map(tableSection);
    const rules = section(rulesWords('rules'), eventRules(event));
    const log = rulingsSection(rulings);
    setTitle(event.name);
    // A draft is there to be checked. Later an organiser comes here to rule on a match.
    if (event.state === 'draft') patch(content, heading(known), rules, progress, log);
    else patch(content, heading(known), matches, progress, log, rules);
  }

  const read = () =>
    Promise.all([
      get(path, {}, { signal }),
      get(`${path}/tables`, {}, { signal }),
      list('/rulings', { event: params.id }, { signal }),
      list('/teams', {}, { signal }),
    ]);
  await Promise.all([useStyles('styles/event.css'), useStyles('styles/rules.css')]);
  subscribe(signal, { scope: () => ({ event: params.id, moves: false }) });
  const refresh = await follow(signal, read, ([event, tables, log, teams]) => {
    known = { event, tables: tables.items, teams };
    rulings = log;
    draw();
  });
  /** @param {import('../ui/waiting.js').Waits} latest */
  function drawWaits(latest) {
    if (!latest.size && !waits?.size) return;
    waits = latest;
    draw();
  }
  await follow(signal, () => readWaits({ event: Number(params.id) }, signal), drawWaits, { everyMs: WAITS_MS });
  return content;
});
