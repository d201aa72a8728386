/* The clocks of a match's present game, as they run. */
import { sideName, sidesOf } from '../games/registry.js';
import { h, patch } from '../lib/dom.js';
import { clockText } from '../lib/format.js';
import { every } from '../lib/timers.js';
import { name } from '../ui/components.js';
import { clockOf, isOver } from '../watch/game.js';
import { t } from './strings.js';

const TICK_MS = 100;

/** @param {import('../lib/types.js').Game} game */
function clockCard(game) {
  const clocks = sidesOf(game).map((side) => {
    // Until the referee has been heard, the time of the present move is not known.
    const left = game.reading ? clockOf(game, game.moves.length, side) : null;
    const running = game.reading?.running.includes(side);
    return h(
      'div',
      { 'data-running': running },
      name(game.players[side] ?? ''),
      h('div', { role: 'timer' }, left === null ? '–' : clockText(left)),
      h('small.muted', sideName(game.rules, side), running && ` · ${t('clockRuns')}`),
    );
  });
  return h('div.card.padded', h('h2.muted', t('clocksOfGame', { n: game.number })), h('div.desk-clocks', clocks));
}

/** Empty while no game is being played.
 * @param {() => import('../lib/types.js').Game | null} presentGame @param {AbortSignal} signal */
export function runningClocks(presentGame, signal) {
  const node = h('div.stack.while-current');
  every(TICK_MS, signal, () => {
    const game = presentGame();
    patch(node, game && !isOver(game) && clockCard(game));
  });
  return node;
}
