/* The score of a table's match, and how each game ended, with its record. */
import { resultText } from '../game/result.js';
import { definitionOf, endingName } from '../games/registry.js';
import { ApiError, download, list } from '../lib/api.js';
import { h, patch } from '../lib/dom.js';
import { downloadLink } from '../ui/components.js';
import { isOver } from '../watch/game.js';
import { t } from './table-strings.js';

/** @typedef {import('../lib/types.js').Game} Game */

/** @param {Game} game */
function gameLine(game) {
  const { id, number: n, rules, winner, players, reason, placements } = game;
  const result = winner
    ? t('gameWon', { n, team: players[winner] ?? '', ending: endingName(rules, reason ?? '') })
    : t('gameWithoutWinner', { n, result: resultText(game) });
  const extension = definitionOf(rules).recordExtension;
  const record = placements && extension && downloadLink(download(`/games/${id}.${extension}`), t('record'));
  if (record) record.setAttribute('aria-label', t('recordOf', { n }));
  return h('li', h('span', result), record);
}

/** `draw` is to hear of each snapshot. @param {import('./seat-connection.js').SeatConnection} connection */
export function createTableScore(connection) {
  const { signal } = connection;
  const score = h('p.table-score');
  const games = h('ul.table-games');
  let readFor = '';

  /** @param {import('../lib/types.js').Match} match */
  async function readGames(match) {
    const subject = JSON.stringify(match);
    if (subject === readFor) return;
    readFor = subject;
    try {
      const all = await list('/games', { match: match.id }, { signal });
      if (readFor === subject) patch(games, all.filter(isOver).reverse().map(gameLine));
    } catch (error) {
      if (readFor === subject) readFor = '';
      if (!(error instanceof ApiError)) throw error;
    }
  }

  function draw() {
    const { match } = connection.snapshot;
    if (!match) return;
    patch(score, h('bdi', match.a), h('b', match.score.join(' – ')), h('bdi', match.b));
    readGames(match);
  }

  return { node: h('div.stack', score, games), draw };
}
