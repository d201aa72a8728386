/* Defines an event. What this creates is a draft, whose own page shows its rules and its draw. */
import { stagesInBrief, swissRounds } from '../event/rules.js';
import { isSeries } from '../event/series.js';
import { rulesName } from '../games/registry.js';
import { get, list } from '../lib/api.js';
import { h, patch } from '../lib/dom.js';
import { follow } from '../lib/follow.js';
import { go, reload } from '../lib/router.js';
import { formatName } from '../strings/terms.js';
import { field, pageHeader } from '../ui/components.js';
import { emptyState } from '../ui/states.js';
import {
  OPTIONAL, closedSection, defaultsReader, followChoices, optionalChoice, optionalNumber, optionalTime, optionalYesNo,
  showDefaults, typedIn,
} from './defaults.js';
import { createEntrants } from './entrants.js';
import { FieldError, numberIn } from './form-values.js';
import { MINUTE, SECOND, fieldGrid, form, numberField, textField } from './forms.js';
import { organiserPage, linkButton } from './page.js';
import { pointsField, rankingDefaults, showTiebreaks, tiebreaksField, withRanking } from './ranking-fields.js';
import { seedingFields } from './seeding.js';
import { adminPost } from './session.js';
import {
  fitToGame, furtherSettings, mainSettings, settingDefaults, showDecidersHint, withPlainPosition,
} from './settings.js';
import { t } from './strings.js';
import { tiersField, withTiers } from './tiers-field.js';
import { warningNotices } from './warnings.js';

/** @typedef {import('./defaults.js').Defaults} Defaults */
/** @typedef {import('../event/rules.js').Stage} Stage */

const FINALS = ['round_robin', 'single_elimination', 'double_elimination'];
const FORMATS = [...FINALS, 'swiss', 'groups', 'ladder', 'sprt'];
const MOST_ROUNDS = 100;
/** @type {Record<string, import('./strings.js').Key>} */
const WAYS_TO_PLAY = { bots: 'byBots', operators: 'byOperators', hand: 'byHand' };
/** The controls that only bots have a use for, and those that an event played by hand has none for. */
const FOR_BOTS = ['pace_ms', 'grace_ms', 'no_show_ms', 'no_show', 'on_crash', 'illegal', 'practice', 'order_wait_ms'];
const FOR_BOARDS = ['opening_book', 'position'];

/** A preset for one game is named after another preset and that game. @param {{name: string, settings: any}} preset */
function presetName({ name: preset, settings: { rules } }) {
  const title = t(/** @type {any} */ (preset.replace(`-${rules}`, '')));
  return preset.endsWith(`-${rules}`) ? `${title} · ${rulesName(rules)}` : title;
}

/** @param {{name: string, settings: any}[]} presets */
function planField(presets) {
  const option = (/** @type {string} */ value, /** @type {string} */ label) => h('option', { value }, label);
  const select = h(
    'select',
    { name: 'plan' },
    h('optgroup', { label: t('presets') }, presets.map((preset) => option(preset.name, presetName(preset)))),
    h('optgroup', { label: t('formats') }, FORMATS.map((format) => option(format, formatName(format)))),
  );
  const node = field(t('plan'), select);
  node.append(h('small.plan-hint'));
  return node;
}

function formatOptions() {
  const fields = fieldGrid(
    optionalChoice('final', FINALS, formatName),
    optionalNumber('groups'),
    optionalNumber('advance'),
    optionalNumber('cycles'),
    optionalTime('order_wait_ms', MINUTE),
    optionalNumber('rounds'),
    optionalYesNo('third_place'),
    optionalNumber('prizes', 0),
    optionalNumber('play_off_best_of'),
    optionalTime('play_off_clock_ms', MINUTE),
    optionalYesNo('play_off_by_lot'),
    optionalChoice('on_withdrawal', ['keep', 'annul']),
    optionalChoice('points_by', ['match', 'game']),
  );
  return closedSection('formatOptions', fields, pointsField(), tiebreaksField());
}

function playOptions() {
  return [
    optionalChoice('play', Object.keys(WAYS_TO_PLAY), (way) => t(WAYS_TO_PLAY[way])),
    textField('otherGame', OPTIONAL),
  ];
}

function prizeOptions() {
  return closedSection('prizeOptions', tiersField([], OPTIONAL), fieldGrid(optionalYesNo('one_trophy_per_school')));
}

function mainOptions() {
  const real = { ...OPTIONAL, 'data-number': 'decimal' };
  // A phone's keypad for numbers has no minus sign.
  const signed = { ...real, 'data-least': null, inputmode: null };
  return [
    optionalChoice('release', ['auto', 'hand']),
    optionalChoice('draw', ['seeded', 'random']),
    optionalNumber('kept_seeds', 0),
    optionalNumber('draw_seed', 0),
    optionalNumber('first_table'),
    optionalTime('rest_ms', SECOND),
    optionalYesNo('open'),
    optionalChoice('ranking', ['proved', 'latest']),
    optionalNumber('min_games'),
    numberField('elo0', signed),
    numberField('elo1', signed),
    numberField('alpha', real),
    numberField('beta', real),
    optionalChoice('luck', ['remove', 'keep']),
    optionalNumber('max_games'),
  ];
}

/** @param {string} plan */
function planTerm(plan) {
  return { [FORMATS.includes(plan) ? 'format' : 'preset']: plan };
}

/** A preset's clocks can depend on the game, though not on what another game is called.
 * @param {HTMLFormElement} node */
function gameTerms(node) {
  const isOther = typedIn(node, 'play') === 'hand' && typedIn(node, 'otherGame').trim();
  return isOther ? { play: 'hand', game: 'other' } : { rules: typedIn(node, 'rules') || null };
}

/** What the plan gives by itself, and what it gives with the other choices that defaults depend on.
 * @param {HTMLFormElement} node @param {ReturnType<defaultsReader>} read */
async function readDefaults(node, read) {
  const plan = typedIn(node, 'plan');
  const ticked = node.querySelectorAll('[name=teams]:checked').length;
  const top = node.querySelector('[name=top]') ? numberIn(typedIn(node, 'top')) : NaN;
  const teams = Number.isInteger(top) && top >= 2 ? Math.min(top, ticked) : ticked;
  const outline = { ...planTerm(plan), teams };
  const groups = numberIn(typedIn(node, 'groups'));
  const rounds = numberIn(typedIn(node, 'rounds'));
  const plain = await read(outline);
  const hasRounds = 'rounds' in (plain.stages[0] ?? {});
  const choices = {
    ...gameTerms(node),
    final: typedIn(node, 'final') || null,
    groups: Number.isInteger(groups) && groups >= 1 && groups <= teams / 2 ? groups : null,
    rounds: hasRounds && Number.isInteger(rounds) && rounds >= 1 && rounds <= MOST_ROUNDS ? rounds : null,
    practice: typedIn(node, 'practice') && !typedIn(node, 'play') ? true : null,
  };
  return { plan, teams, plain, chosen: isSeries({ format: plan }) ? plain : await read({ ...outline, ...choices }) };
}

/** @param {HTMLFormElement} node @param {Awaited<ReturnType<readDefaults>>} answers @returns {Defaults} */
function tournamentDefaults(node, { teams, plain, chosen }) {
  /** @type {Stage[]} */
  const stages = chosen.stages;
  const [first] = stages;
  const isRandom = (typedIn(node, 'draw') || chosen.draw) === 'random';
  return {
    ...rankingDefaults(stages),
    final: plain.stages.slice(1).at(-1)?.format ?? null,
    groups: plain.stages[0].groups,
    advance: first.advance ?? undefined,
    cycles: stages.find(({ cycles }) => cycles)?.cycles,
    order_wait_ms: stages.some(({ cycles }) => cycles) ? chosen.order_wait_ms : undefined,
    rounds: 'rounds' in first ? swissRounds(first, teams) : undefined,
    third_place: stages.find((stage) => 'third_place' in stage)?.third_place,
    kept_seeds: isRandom ? chosen.kept_seeds : undefined,
    draw_seed: isRandom ? t('chosenByServer') : undefined,
    play_off_best_of: first.play_off_best_of ?? t('asInMatch'),
    play_off_clock_ms: first.play_off_clock_ms ?? t('asInMatch'),
    play_off_by_lot: first.play_off_by_lot,
    ...playDefaults(node, chosen.settings),
  };
}

/** @param {HTMLFormElement} node @param {Record<string, any>} settings @returns {Defaults} */
function playDefaults(node, settings) {
  const play = typedIn(node, 'play');
  const unused = { operators: FOR_BOTS, hand: [...FOR_BOTS, ...FOR_BOARDS] }[play] ?? [];
  return {
    ...Object.fromEntries([...unused, ...(settings.game ? ['rules'] : [])].map((name) => [name, undefined])),
    play: 'bots',
    otherGame: play === 'hand' ? t('otherGameHint') : undefined,
  };
}

/** @param {HTMLFormElement} node @param {Awaited<ReturnType<readDefaults>>} answers
 * @param {import('./settings.js').Rules[]} games @returns {Defaults} */
function eventDefaults(node, answers, games) {
  const { plan, chosen } = answers;
  const all = { ...chosen, ...settingDefaults(node, chosen.settings, games) };
  if (!isSeries({ format: plan })) return { ...all, ...tournamentDefaults(node, answers) };
  const fixed = plan === 'sprt' ? ['practice', 'best_of', 'play_all', 'deciders'] : ['practice'];
  return Object.fromEntries(Object.entries(all).filter(([key]) => !fixed.includes(key)));
}

/** @param {import('./forms.js').Values} values @param {Defaults} defaults */
async function create({ plan, tested, opponent, teams = [], otherGame, ...values }, defaults) {
  if (tested && tested === opponent) throw new FieldError('opponent', t('sameTeamTwice'));
  if (!isSeries({ format: plan }) && teams.length < 2) throw new FieldError('teams', t('tooFewTeams'));
  const event = await adminPost('/events', {
    ...withPlainPosition(withRanking(withTiers(values), defaults)),
    game: otherGame,
    ...planTerm(plan),
    teams: tested ? [tested, opponent] : teams,
  });
  go(`/organiser/events/${event.id}`);
}

/** @param {{name: string, settings: any}[]} presets @param {import('./settings.js').Rules[]} games
 * @param {ReturnType<createEntrants>} entrants @param {import('../lib/dom.js').Leaf} seeding
 * @param {AbortSignal} signal */
async function eventForm(presets, games, entrants, seeding, signal) {
  const warnings = h('div.stack');
  const fields = [
    h('div.fields.wide', textField('name', { required: true }), planField(presets)),
    fieldGrid(playOptions(), mainSettings(), mainOptions()),
    formatOptions(),
    prizeOptions(),
    warnings,
    furtherSettings(),
    seeding,
    entrants.node,
  ];
  /** @type {Defaults} */
  let defaults = {};
  const node = form(fields, t('previewDraw'), (values) => create(values, defaults), { prepare: () => update() });
  const read = defaultsReader(signal);
  const update = followChoices(node, () => readDefaults(node, read), (answers) => {
    /** @type {Stage[]} */
    const stages = answers.chosen.stages;
    defaults = eventDefaults(node, answers, games);
    showTiebreaks(node, stages);
    showDefaults(node, defaults);
    fitToGame(node, answers.chosen.settings, games);
    showDecidersHint(node, answers.chosen.settings, stages.length > 0);
    patch(warnings, warningNotices(answers.chosen.warnings));
    entrants.showAsPair(answers.plan === 'sprt');
    node.querySelector('.plan-hint')?.replaceChildren(stagesInBrief(stages));
  });
  await update();
  return node;
}

export default organiserPage('events', async ({ query, signal }) => {
  const read = (/** @type {string} */ path) => get(path, {}, { signal });
  const entrants = createEntrants(signal);
  /** @type {boolean | undefined} */
  let hasTeams;
  /** @param {import('./entrants.js').Team[]} teams */
  function showTeams(teams) {
    if (hasTeams === false && teams.length > 1) reload();
    hasTeams ??= teams.length > 1;
    entrants.show(teams);
  }
  const following = follow(signal, () => list('/teams', {}, { signal }), showTeams);
  const [presets, games] = await Promise.all([read('/presets'), read('/rules'), following]);
  if (!hasTeams) {
    const advice = emptyState(t('tooFewTeams'), linkButton('/organiser/roster', t('roster'), true));
    return h('div.stack', pageHeader(t('newEvent')), h('div.card', advice));
  }
  const seeding = await seedingFields(query.get('seed_from'), entrants.tickOnly, signal);
  const card = h('div.card.padded', await eventForm(presets.items, games.items, entrants, seeding, signal));
  return h('div.stack', pageHeader(t('newEvent'), h('p.muted', t('newEventHint'))), card);
});
