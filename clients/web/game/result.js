import { t } from '../strings/game.js';
import { reasonName, sideName, stateName } from '../strings/terms.js';

/** "Red wins · Checkmate", or the state of a game that has no result. @param {import('../lib/types.js').Game} game */
export function resultText({ state, winner, reason }) {
  const result = winner ? t('wins', { side: sideName(winner) }) : state === 'finished' ? t('draw') : stateName(state);
  return reason ? `${result} · ${reasonName(reason)}` : result;
}
