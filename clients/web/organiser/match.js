/* One match, and every ruling on it. */
import { endingName, rulesName } from '../games/registry.js';
import { get, list } from '../lib/api.js';
import { h, patch } from '../lib/dom.js';
import { follow, subscribe } from '../lib/follow.js';
import { dateText } from '../lib/format.js';
import { href } from '../lib/router.js';
import { t as contest } from '../strings/contest.js';
import { badge, facts, name, pageHeader, section } from '../ui/components.js';
import { matchLength, matchList, timeControl } from '../ui/matches.js';
import { rulingsSection } from '../ui/rulings.js';
import {
  actButton, ask, choiceField, fieldGrid, numberField, onAct, refusal, teamField, tell, textField, timeField, whyField,
} from './forms.js';
import { linkButton, organiserPage } from './page.js';
import { adminGet, adminPost } from './session.js';
import { SECOND } from './settings.js';
import { t } from './strings.js';

/** @typedef {import('../lib/types.js').Match} Match */
/** @typedef {import('../lib/types.js').Game} Game */
/**
 * @typedef {object} Action
 * @property {(match: Match, games: Game[]) => unknown} offered
 * @property {(match: Match, games: Game[]) => import('../lib/dom.js').Leaf[]} [fields]
 */

const MOST_GAMES = 200;

const isOpen = (/** @type {Match} */ { state }) => ['waiting', 'playing', 'paused'].includes(state);
const isDecidable = (/** @type {Match} */ { state }) => state !== 'cancelled';
const teamsOf = (/** @type {Match} */ { a, b }) => [a, b ?? ''];
const counting = (/** @type {Game[]} */ games) => games.filter(({ state }) => state !== 'void');

/** @param {boolean} required */
function scoreFields(required) {
  const placeholder = !required && t('usual');
  const wins = [numberField('winsOfA', { required, placeholder }), numberField('winsOfB', { required, placeholder })];
  return h('div.fields.narrow', wins, numberField('draws', { placeholder: 0 }));
}

/** @param {Game[]} games */
function gameField(games) {
  const options = counting(games).map(({ id, number }) => [String(id), t('gameNumber', { n: number })]);
  return choiceField('whichGame', options.reverse());
}

/** @type {Partial<Record<import('./strings.js').Key, Action>>} */
const ACTIONS = {
  pause: { offered: (match) => isOpen(match) && match.state !== 'paused' },
  resume: { offered: (match) => match.state === 'paused' },
  give_time: {
    offered: (_, games) => games.some((game) => !game.ended_at),
    fields: (match) => [fieldGrid(teamField('team', teamsOf(match)), timeField('ms', SECOND, { required: true }))],
  },
  award: { offered: isDecidable, fields: (match) => [teamField('winner', teamsOf(match)), scoreFields(false)] },
  result: { offered: isDecidable, fields: () => [scoreFields(true)] },
  forfeit: { offered: isDecidable, fields: (match) => [teamField('team', teamsOf(match))] },
  double_forfeit: { offered: isDecidable },
  void: {
    offered: (match, games) => isDecidable(match) && counting(games).length,
    fields: (_, games) => [gameField(games)],
  },
  reopen: { offered: (match) => !isOpen(match) && match.reason !== 'played' },
  attach: {
    offered: (match) => match.reason === 'ruling',
    fields: () => [textField('file', { type: 'file', required: true })],
  },
  cancel: { offered: isOpen },
};

/** @param {string} path @param {string} action @param {import('./forms.js').Values} values */
function rule(path, action, { winsOfA, winsOfB, whichGame, file, ...values }) {
  if (file) return adminPost(`${path}/attachments`, file, values);
  const score = (winsOfA ?? winsOfB) === undefined ? undefined : [winsOfA ?? 0, winsOfB ?? 0];
  return adminPost(`${path}/ruling`, { action, ...values, score, game: whichGame && Number(whichGame) });
}

/** @param {Game} game */
function gameLine({ id, rules, number, state, winner, players, reason }) {
  const link = h('a', { href: href(`/games/${id}`) }, t('gameNumber', { n: number }));
  const result = winner ? h('b', name(players[winner] ?? '')) : badge(state);
  const about = h('div', h('div.title', result), facts(link, reason && endingName(rules, reason)));
  return h('div.organiser-line.brief', about, actButton('transcript', { id }));
}

/** @param {{items: {at: string, team: string, line: string, message: string}[]}} transcript */
function transcriptLines({ items: refusals }) {
  if (!refusals.length) return t('noRefusals');
  return refusals.map(({ at, team, line, message }) =>
    h('span.refused', h('b', dateText(at), ' · ', h('bdi', team)), h('code', line), h('span', { lang: 'en' }, message)),
  );
}

/** @param {Match} match @param {Game[]} games */
function heading(match, games) {
  const { id, state, rules, settings, event } = match;
  const back = event && linkButton(`/organiser/events/${event}`, t('toEvent'));
  const links = [back, linkButton(`/matches/${id}`, t('publicPage'))];
  const length = matchLength(settings);
  const about = facts(badge(state), rulesName(rules), length, timeControl(settings));
  const offered = Object.entries(ACTIONS).filter(([, action]) => match.b !== null && action.offered(match, games));
  const buttons = offered.map(([key]) => actButton(/** @type {any} */ (key), { kind: key === 'cancel' && 'danger' }));
  return h(
    'div.stack',
    pageHeader(contest('matchNumber', { n: id }), about, links),
    matchList([match]),
    buttons.length > 0 && h('div.card.padded.actions', buttons),
  );
}

export default organiserPage('matches', async ({ params, signal }) => {
  const path = `/matches/${params.id}`;
  const content = h('div.page', { onclick: onAct(handle) });
  /** @type {Match} */
  let match;
  /** @type {Game[]} */
  let games;

  /** @param {keyof ACTIONS} key @param {number} game */
  async function handle(key, game) {
    if (game) return tell(t(key), await adminGet(`/games/${game}/transcript`, signal).then(transcriptLines, refusal));
    const subject = [`${t('a')}: `, h('bdi', match.a), h('br'), `${t('b')}: `, h('bdi', match.b)];
    ask(t(key), subject, [...(ACTIONS[key]?.fields?.(match, games) ?? []), whyField()], async (values) => {
      await rule(path, key, values);
      await refresh();
    });
  }

  async function read() {
    const latest = await get(path, {}, { signal });
    const query = { match: latest.id, after: latest.games.at(-MOST_GAMES - 1) };
    return Promise.all([latest, list('/games', query, { signal }), list('/rulings', { match: latest.id }, { signal })]);
  }
  subscribe(signal, { scope: () => ({ match: params.id, moves: false }) });
  const refresh = await follow(signal, read, (replies) => {
    [match, games] = replies;
    const played = games.length > 0 && section(contest('games'), h('div.card.lines', games.map(gameLine)));
    patch(content, heading(match, games), h('div.columns', played, rulingsSection(replies[2])));
  });
  return content;
});
