/* At a team's seat the next game begins at once, and the next match may too. So the page tells how the last ended. */
import { resultText } from '../game/result.js';
import { endingName } from '../games/registry.js';
import { get } from '../lib/api.js';
import { reasonName, stateName } from '../strings/terms.js';
import { isOver } from '../watch/game.js';
import { t } from './strings.js';

/** @typedef {import('../lib/types.js').Match} Match */

/** @param {Match} match @param {string} team */
export const opponentOf = ({ a, b }, team) => (a === team ? (b ?? '') : a);

/** With the team's own wins first. @param {Match} match @param {string} team */
export const scoreFor = ({ a, score }, team) => (a === team ? score : [...score].reverse()).join('–');

/** Of a match that is over. @param {Match} match @param {string} team */
export function matchResultText(match, team) {
  const { state, winner, reason } = match;
  const values = { opponent: opponentOf(match, team), score: scoreFor(match, team) };
  if (state !== 'finished') return t('matchUnfinished', { ...values, state: stateName(state) });
  const text = winner ? t(winner === team ? 'matchWon' : 'matchLost', values) : t('matchWithoutWinner', values);
  return reason && reason !== 'played' ? `${text} · ${reasonName(reason)}` : text;
}

/** @param {import('../lib/types.js').Game} game @param {string} team */
function gameResultText(game, team) {
  const { number: n, winner, rules, reason, players } = game;
  if (!winner) return t('gameWithoutWinner', { n, result: resultText(game) });
  const values = { n, team: players[winner] ?? '', ending: endingName(rules, reason ?? '') };
  return t(values.team === team ? 'gameWon' : 'gameLost', values);
}

/** How the game before the present one ended, or in a match's first game the match before.
 * @param {import('./types.js').Snapshot} snapshot @param {number[]} matchesSeen The latest first.
 * @param {AbortSignal} signal */
export async function readLastResult({ match, team = '' }, matchesSeen, signal) {
  if (match && isOver(match)) return '';
  const lastGame = match?.games?.at(-2);
  if (lastGame) return gameResultText(await get(`/games/${lastGame}`, {}, { signal }), team);
  const lastMatch = matchesSeen.find((id) => id !== match?.id);
  const before = lastMatch && (await get(`/matches/${lastMatch}`, {}, { signal }));
  return before && isOver(before) ? t('lastMatch', { result: matchResultText(before, team) }) : '';
}
