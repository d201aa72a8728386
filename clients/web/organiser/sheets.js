/* A score sheet for each match of one round: filled in as far as it has been played, and blank beyond. */
import { endingName, rulesName, sidesOf } from '../games/registry.js';
import { get, list } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { href } from '../lib/router.js';
import { t as contest } from '../strings/contest.js';
import { reasonName } from '../strings/terms.js';
import { facts, pageHeader, tabs } from '../ui/components.js';
import { matchLength, roundName, timeControl } from '../ui/matches.js';
import { emptyState } from '../ui/states.js';
import { linkButton, organiserPage, printButton } from './page.js';
import { signatures } from './signatures.js';
import { t } from './strings.js';

/** @typedef {import('../lib/types.js').Match & {stage: number}} Match */
/** @typedef {import('../lib/types.js').Game} Game */
/** @typedef {import('../lib/types.js').Contest} Contest */

const MOST_BLANK_ROWS = 15;

/** Team a opens games 1, 4 and 5, team b games 2, 3, 6 and 7. @param {Match} match @param {number} number
 * @param {Game} [game] */
function gameRow(match, number, game) {
  const letter = (/** @type {string | null} */ team) => (team === match.a ? t('letterA') : t('letterB'));
  const result = game?.state === 'finished' && (game.winner ? letter(game.players[game.winner]) : t('drawn'));
  const dueToOpen = number % 4 < 2 ? match.a : match.b;
  const opener = game ? game.players[sidesOf(game)[0]] : dueToOpen;
  const cells = [number, letter(opener), result, game?.reason && endingName(game.rules, game.reason)];
  return h('tr', cells.map((cell) => h('td', cell)));
}

/** @param {Contest} event @param {Match} match @param {Game[]} games */
function sheet(event, match, games) {
  const { id, rules, settings, reason } = match;
  const over = match.state === 'finished';
  const played = new Map(games.filter(({ state }) => state !== 'void').map((game) => [game.number, game]));
  const length = Math.max(over ? 0 : Math.min(settings.best_of, MOST_BLANK_ROWS), ...played.keys());
  const rows = Array.from({ length }, (_, i) => gameRow(match, i + 1, played.get(i + 1)));
  const head = h('tr', [t('gameColumn'), t('opener'), t('winner'), t('how')].map((title) => h('th', title)));
  const party = (/** @type {'a' | 'b'} */ key, /** @type {number} */ i) =>
    h('div.sheet-party', h('span.muted', t(key)), h('b', h('bdi', match[key])), h('span.box', over && match.score[i]));
  return h(
    'article.sheet',
    h('h2', h('bdi', event.name), ' · ', contest('matchNumber', { n: id })),
    facts(
      roundName(match),
      rulesName(rules),
      matchLength(settings),
      timeControl(settings),
      reason && reason !== 'played' && reasonName(reason),
    ),
    party('a', 0),
    party('b', 1),
    rows.length > 0 && h('table', h('thead', head), h('tbody', rows)),
    signatures(t('a'), t('b'), t('referee')),
  );
}

export default organiserPage('events', async ({ params, query, signal }) => {
  const path = `/events/${params.id}`;
  /** @type {[Contest, Match[]]} */
  const [event, all] = await Promise.all([
    get(path, {}, { signal }),
    list('/matches', { event: params.id }, { signal }),
  ]);
  const matches = all.filter(({ b, state }) => b !== null && state !== 'cancelled');
  const keyOf = (/** @type {Match} */ { stage, bracket, round }) => `${stage}-${bracket}-${round}`;
  const rounds = new Map(matches.map((match) => [keyOf(match), match]));
  const present = matches.find(({ state }) => state !== 'finished') ?? matches.at(-1);
  const shown = rounds.has(query.get('round') ?? '') ? query.get('round') : present && keyOf(present);
  const sheets = matches
    .filter((match) => keyOf(match) === shown)
    .map(async (match) => sheet(event, match, await list('/games', { match: match.id }, { signal })));
  const links = [...rounds].map(([key, match]) => ({
    label: `${event.stages.length > 1 ? contest('stage', { n: match.stage }) : ''} ${roundName(match) ?? ''}`,
    href: href(`/organiser${path}/sheets`, { round: key }),
    current: key === shown,
  }));
  const actions = [linkButton(`/organiser${path}`, t('toEvent')), printButton()];
  return h(
    'div.stack',
    h('div.stack.no-print', pageHeader(t('sheets'), null, actions), tabs(links)),
    present ? h('div.sheets', await Promise.all(sheets)) : h('div.card', emptyState(t('noMatches'), t('noSheetsHint'))),
  );
});
