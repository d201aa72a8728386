/* A match: its score, the game in play or else the last one, and a list of all its games. */
import { createGameBoard } from '../boards/game-board.js';
import { sideMark } from '../boards/sides.js';
import { archive } from '../config.js';
import { showMatchLuck } from '../game/analysis.js';
import { resultText } from '../game/result.js';
import { endingName, loadUi, rulesName } from '../games/registry.js';
import { download, get, list, seqOf } from '../lib/api.js';
import { h, patch, useStyles } from '../lib/dom.js';
import { href } from '../lib/router.js';
import { coalesce, every } from '../lib/timers.js';
import { t } from '../strings/contest.js';
import { t as gameText } from '../strings/game.js';
import { reasonName } from '../strings/terms.js';
import { badge, downloadLink, facts, name, section, teamLink } from '../ui/components.js';
import { icon } from '../ui/icons.js';
import { eventLink, matchLength, readEventOf, roundName, scoreText, timeControl } from '../ui/matches.js';
import { PAGE_SIZE, pageAsked, paged } from '../ui/pager.js';
import { rulingsSection } from '../ui/rulings.js';
import { emptyState } from '../ui/states.js';
import { Broadcast } from '../watch/broadcast.js';
import { isOver } from '../watch/game.js';
import { TICK_MS } from '../watch/live-boards.js';

/** @typedef {import('../lib/types.js').Game} Game */
/** @typedef {import('../lib/types.js').Match} Match */

const REDRAW_MS = 1000;

/** @param {Match} match @param {import('../lib/types.js').Contest | undefined} event */
function heading(match, event) {
  const b = match.b === null ? h('span.name.muted', reasonName('bye')) : teamLink(match.b);
  const outcome =
    match.winner ? t('matchWinner', { team: match.winner }) : match.reason === 'played' && t('matchDrawn');
  return h(
    'header.match-header',
    h('div.scoreboard', h('h1', teamLink(match.a), ' ', h('b', scoreText(match)), ' ', b)),
    facts(
      badge(match.state),
      outcome,
      match.reason && match.reason !== 'played' && reasonName(match.reason),
      match.draws > 0 && t('drawCount', { n: match.draws }),
    ),
    facts(
      event && eventLink(event),
      roundName(match),
      rulesName(match.rules),
      matchLength(match.settings),
      timeControl(match.settings),
    ),
  );
}

/** @param {Game} game */
function gameLine(game) {
  const ending = game.winner ? endingName(game.rules, game.reason ?? '') : resultText(game);
  return h(
    'a.game-line',
    { href: href(`/games/${game.id}`) },
    h('span.label', gameText('gameNumber', { n: game.number })),
    game.winner && [sideMark(game.rules, game.winner), name(game.players[game.winner] ?? '')],
    isOver(game) ? h('small', ending) : badge(game.state),
  );
}

/** @param {Match} match */
function actions(match) {
  return h(
    'div.actions',
    !isOver(match) &&
      h('a.button', { href: href('/projector', { match: match.id }) }, icon('screen'), t('toProjector')),
    downloadLink(download('/games.csv', { match: match.id }), `${t('games')} (CSV)`),
    downloadLink(download('/moves.csv', { match: match.id }), `${gameText('moves')} (CSV)`),
  );
}

/** @param {import('../lib/router.js').PageRequest} request */
export default async function matchPage({ params, query, signal, setTitle }) {
  const first = await get(`/matches/${params.id}`, {}, { signal });
  const { id } = first;
  const page = pageAsked(query);
  const broadcast = new Broadcast({ match: id }, signal);
  broadcast.add([first], seqOf(first));
  broadcast.setBoards([id]);
  const after = first.games.at(-page * PAGE_SIZE - 1);
  const [ui, event, read, rulings] = await Promise.all([
    loadUi(first.rules),
    readEventOf(first, signal),
    list('/games', { match: id, after, limit: PAGE_SIZE }, { signal }),
    list('/rulings', { match: id }, { signal }),
    broadcast.readBoards(),
    useStyles('styles/game.css'),
  ]);
  /** @type {Map<number, Game | undefined>} Every game's id, oldest first, with those that are known. */
  const games = new Map(first.games.map((/** @type {number} */ game) => [game, undefined]));
  for (const game of read) games.set(game.id, game);

  const board = createGameBoard(ui, { linked: true });
  const [top, side] = [h('div'), h('div.page')];
  const luck = h('p.luck');
  let luckShown = false;
  const present = () => broadcast.matches.get(id) ?? first;

  function paint() {
    const game = broadcast.gameOf(id);
    board.node.hidden = !game;
    if (game) board.show(game, board.calmPly(game));
  }

  function draw() {
    const match = present();
    const shown = paged([...games.values()].reverse(), page, (to) => href(`/matches/${id}`, { page: to }));
    const lines = shown.items.flatMap((game) => (game ? gameLine(game) : []));
    const none = emptyState(t('noGames'), t(isOver(match) ? 'noGamesOver' : 'noGamesHint'));
    patch(top, heading(match, event));
    if (!luckShown && isOver(match) && [...games.values()].some((game) => game?.dice)) {
      luckShown = true;
      showMatchLuck(luck, id, signal);
    }
    patch(
      side,
      section(
        t('games'),
        h('div.stack', h('div.card.lines', games.size ? lines : none), shown.links, !archive && actions(match)),
      ),
      rulingsSection(rulings),
    );
  }

  setTitle(`${first.a} – ${first.b ?? reasonName('bye')}`);
  paint();
  draw();
  every(TICK_MS, signal, paint);
  const redraw = coalesce(REDRAW_MS, signal, draw);
  broadcast.start(seqOf(first), (kind, data, seq) => {
    if ((kind === 'game' || kind === 'end') && (page === 1 || games.get(data.id))) games.set(data.id, data);
    if (kind === 'ruling' && seq > seqOf(rulings)) rulings.push(data);
    if (['game', 'end', 'match', 'ruling'].includes(kind)) redraw();
  });
  return h('div.page', h('div', top, luck), h('div.match', board.node, side));
}
