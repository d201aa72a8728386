/* All of an event's rules, in words that an organiser can check and announce. Its styles are in styles/rules.css. */
import { definitionOf, gameName } from '../games/registry.js';
import { h } from '../lib/dom.js';
import { dateText } from '../lib/format.js';
import { inLanguage } from '../lib/i18n.js';
import { t as common } from '../strings/common.js';
import { t } from '../strings/rules.js';
import { formatName, tiebreakName } from '../strings/terms.js';

/** @typedef {Record<string, any>} Settings All of a match's settings. */
/**
 * @typedef {object} Stage It has only the options that its format takes.
 * @property {string} format
 * @property {number} groups
 * @property {number | null} advance
 * @property {number} [cycles]
 * @property {number | null} [rounds]
 * @property {boolean} [third_place]
 * @property {boolean} play_off
 * @property {number | null} play_off_best_of
 * @property {number | null} play_off_clock_ms
 * @property {boolean} play_off_by_lot
 * @property {number[]} points
 * @property {string} points_by
 * @property {string[]} [tiebreaks]
 * @property {Settings} settings
 */
/** @typedef {[title: string, text: import('../lib/dom.js').Child] | false | null | 0} Rule */

/** What the server gives a match that needs a winner, in a game that can be drawn. */
const USUAL_DECIDERS = 5;

/** The extra games of a match that must have a winner, or 0 if it cannot end level. @param {Settings} settings */
export function decidersWhereNeeded({ rules, best_of, deciders }) {
  if (definitionOf(rules).canDraw) return deciders || USUAL_DECIDERS;
  return best_of % 2 === 0 ? deciders || 1 : 0;
}

/** Unless it says, a Swiss has as many as a knockout of its largest group.
 * @param {Stage} stage @param {number} teams */
export function swissRounds({ rounds, groups }, teams) {
  return rounds ?? Math.ceil(Math.log2(Math.max(2, teams / groups)));
}

/** @param {string[]} tiebreaks */
export function tiebreakOrder(tiebreaks) {
  return tiebreaks.map((tiebreak) => tiebreakName(tiebreak)).join(' → ') || t('none');
}

/** @param {{format: string, groups: number}} stage */
function stageName({ format, groups }) {
  return groups > 1 ? t('inGroups', { format: formatName(format), n: groups }) : formatName(format);
}

/** "Group stage (2 groups) → Final (Round robin)", or "Swiss → Single elimination".
 * @param {{format: string, groups: number}[]} stages */
export function stagesInBrief(stages) {
  const names = stages.map(({ format, groups }, i) => {
    const isLast = i === stages.length - 1;
    if (!isLast && groups > 1 && format === 'round_robin') return t('groupStage', { n: groups });
    const isFinal = isLast && groups === 1 && stages[i - 1]?.groups > 1;
    return isFinal ? t('finalStage', { format: formatName(format) }) : stageName({ format, groups });
  });
  return names.join(' → ');
}

/** Never rounded, since a rule may be disputed. @param {number} ms */
function exactTime(ms) {
  const [minutes, seconds] = [Math.floor(ms / 60000), (ms % 60000) / 1000];
  if (!minutes) return common('seconds', { n: seconds });
  return seconds ? t('minutesAndSeconds', { minutes, seconds }) : common('minutes', { n: minutes });
}

/** @param {string} title @param {Rule[]} rules */
function ruleCard(title, rules) {
  const lines = rules.flatMap((rule) => (rule ? [h('dt', rule[0]), h('dd', rule[1])] : []));
  return h('div.card.padded', h('h3', title), h('dl', lines));
}

/** @param {Record<string, any>} event @returns {Rule[]} */
function drawRules({ entries, draw, draw_seed, kept_seeds }) {
  const placed = entries.filter((/** @type {{placed_group: number | null}} */ entry) => entry.placed_group).length;
  if (placed === entries.length) return [[t('draw'), t('drawnByHand')]];
  const random = t(kept_seeds ? 'randomDrawButSeeds' : 'randomDraw', { n: kept_seeds });
  return [
    placed > 0 && [t('placed'), t('placedAre', { n: placed })],
    [t('draw'), draw === 'random' ? random : t('seededDraw')],
    draw === 'random' && [t('drawSeed'), t('drawSeedIs', { seed: draw_seed })],
  ];
}

/** @param {{name: string, percent?: number, count?: number}} tier */
function tierRule({ name, percent = 0, count }) {
  return h('div', h('bdi', name), count ? t('tierOfCount', { n: count }) : t('tierOfShare', { percent }));
}

/** @param {Record<string, any>} event @returns {Rule[]} */
function tournamentRules(event) {
  const { stages, release, order_wait_ms, on_withdrawal, prizes, tiers = [], one_trophy_per_school } = event;
  const order = order_wait_ms ? t('inOrder', { time: exactTime(order_wait_ms) }) : t('anyOrder');
  const keepsOrder = stages.some((/** @type {Stage} */ { cycles, settings }) => cycles && !settings.play);
  return [
    ...drawRules(event),
    [t('release'), t(release)],
    keepsOrder && [t('order'), order],
    [t('leaving'), t(on_withdrawal)],
    [t('ties'), prizes ? t('tiesPlayedOff', { n: prizes }) : t('tiesShared')],
    tiers.length > 0 && [t('tiers'), tiers.map(tierRule)],
    one_trophy_per_school && [t('trophies'), t('oneTrophy')],
  ];
}

/** @param {Record<string, any>} event @returns {Rule[]} */
function ladderRules({ open, rest_ms, ranking, min_games, finishes_at }) {
  return [
    [t('entry'), t(open ? 'joinByThemselves' : 'enteredByOrganiser')],
    [t('rest'), exactTime(rest_ms)],
    [t('ladderRanking'), ranking === 'proved' ? t('byProof', { n: min_games }) : t('byLatest')],
    [t('finish'), finishes_at ? dateText(finishes_at) : t('finishedByOrganiser')],
  ];
}

/** @param {Record<string, any>} event @returns {Rule[]} */
function seriesRules(event) {
  if (event.format === 'ladder') return ladderRules(event);
  const { elo0, elo1, alpha, beta, luck, max_games } = event;
  return [
    [t('leads'), t('leadsAre', { elo0, elo1 })],
    [t('risks'), t('risksAre', { alpha, beta })],
    luck === 'remove' && [t('luck'), t('luckRemoved')],
    [t('mostGames'), max_games ?? t('noLimit')],
  ];
}

/** @param {Stage} stage @param {number} teams Those that were in the draw. */
function formatRule(stage, teams) {
  if (stage.cycles) return t('cycles', { n: stage.cycles });
  if ('rounds' in stage) return t('swissRounds', { n: swissRounds(stage, teams) });
  if ('third_place' in stage) return t(stage.third_place ? 'withThirdPlace' : 'singleElimination');
  return t('doubleElimination');
}

/** A stage without tie-breaks is a knockout. @param {Stage} stage */
function levelRule({ tiebreaks, settings }) {
  if (!tiebreaks) return t('levelThenSeed', { n: decidersWhereNeeded(settings) });
  return t(settings.deciders ? 'levelThenDraw' : 'levelIsDraw', { n: settings.deciders });
}

/** Nothing if a play-off is a match like any other. @param {Stage} stage @returns {Rule} */
function playOffRule({ play_off_best_of, play_off_clock_ms, play_off_by_lot, settings }) {
  if (!play_off_best_of && !play_off_clock_ms && !play_off_by_lot) return null;
  const terms = { n: play_off_best_of ?? settings.best_of, time: exactTime(play_off_clock_ms ?? settings.clock_ms) };
  return [t('playOff'), t(play_off_by_lot ? 'playOffThenLot' : 'playOffIs', terms)];
}

/** @param {Stage} stage @param {number} teams @returns {Rule[]} */
function stageRules(stage, teams) {
  const { groups, advance, points: [win, draw, loss], points_by, tiebreaks, settings } = stage;
  return [
    [t('format'), formatRule(stage, teams)],
    decidersWhereNeeded(settings) > 0 && [t('level'), levelRule(stage)],
    !!tiebreaks && [t('points'), t(points_by === 'game' ? 'pointsByGame' : 'pointsByMatch', { win, draw, loss })],
    !!tiebreaks && [t('tiebreaks'), tiebreakOrder(tiebreaks)],
    !!advance && [t('advance'), t(groups > 1 ? 'advanceOfEach' : 'advanceOfAll', { n: advance })],
    !!advance && [t('advanceTie'), t(stage.play_off ? 'advancePlayedOff' : 'advanceBySeed')],
    playOffRule(stage),
  ];
}

/** @param {Settings} settings @returns {Rule[]} */
function playRules(settings) {
  if (settings.play) return [[t('play'), t(settings.play === 'hand' ? 'playedByHand' : 'playedByOperators')]];
  return [
    [t('noShow'), t(settings.no_show, { time: exactTime(settings.no_show_ms) })],
    [t('grace'), t('graceIs', { time: exactTime(settings.grace_ms) })],
    [t('crash'), t(settings.on_crash === 'lose' ? 'crashLoses' : 'crashResumes')],
    [t('illegal'), t(settings.illegal)],
  ];
}

/** @param {Settings} settings @returns {Rule[]} */
function matchRules(settings) {
  const { rules, best_of, play_all, clock_ms, increment_ms, pace_ms, position, opening_book } = settings;
  const clock = { time: exactTime(clock_ms), increment: exactTime(increment_ms) };
  const ownSettings = definitionOf(rules).settings?.filter(({ startChoices }) => !position || !startChoices) ?? [];
  /** @type {Rule[]} */
  const ofGame = ownSettings.map(({ name, label, usual }) => [inLanguage(label), settings[name] ?? usual]);
  return [
    [t('game'), gameName(settings)],
    [t('length'), t(play_all || best_of === 2 ? 'allOf' : 'bestOf', { n: best_of })],
    [t('clock'), t(increment_ms ? 'clockWithIncrement' : 'clockIs', clock)],
    pace_ms > 0 && [t('pace'), t('paceIs', { time: exactTime(pace_ms) })],
    ...playRules(settings),
    ...ofGame,
    position && [t('position'), h('code', position)],
    opening_book && [t('book'), t('bookIs', { n: opening_book })],
    settings.practice && [t('practice'), t('givesWay')],
  ];
}

/** @param {Record<string, any>} event As GET /events/ID gives it. */
export function eventRules(event) {
  /** @type {{stages: Stage[], entries: {late: boolean, left_in: number | null}[]}} */
  const { stages, entries } = /** @type {any} */ (event);
  const drawn = entries.filter(({ late, left_in }) => !late && left_in !== 0).length;
  const settingsDiffer = new Set(stages.map(({ settings }) => JSON.stringify(settings))).size > 1;
  const title = stages.length > 1 ? 'stageTitle' : 'onlyStage';
  const stageCards = stages.map((stage, i) => [
    ruleCard(t(title, { n: i + 1, format: stageName(stage) }), stageRules(stage, drawn)),
    settingsDiffer && ruleCard(t('matchesOfStage', { n: i + 1 }), matchRules(stage.settings)),
  ]);
  return h(
    'div.rules',
    ruleCard(t('wholeEvent'), stages.length ? tournamentRules(event) : seriesRules(event)),
    stageCards,
    !settingsDiffer && ruleCard(t('everyMatch'), matchRules(event.settings)),
  );
}
