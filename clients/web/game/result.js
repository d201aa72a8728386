import { endingName, sideName } from '../games/registry.js';
import { t } from '../strings/game.js';
import { stateName } from '../strings/terms.js';

/** @typedef {import('../lib/types.js').Game} Game */

/** @param {Game} game */
function outcomeText({ rules, state, winner }) {
  if (winner) return t('wins', { side: sideName(rules, winner) });
  return state === 'finished' ? t('draw') : stateName(state);
}

/** Who won and how, or the state of a game that has no result. @param {Game} game */
export function resultText(game) {
  return game.reason ? `${outcomeText(game)} · ${endingName(game.rules, game.reason)}` : outcomeText(game);
}
