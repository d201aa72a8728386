/* A game's moves, with a turn of each side on a line. Each ply is a button that leads to its position. */
import { drawDie } from '../boards/die.js';
import { h } from '../lib/dom.js';
import { durationText } from '../lib/format.js';
import { t } from '../strings/game.js';
import { frameAt } from '../watch/game.js';
import { beginsTurn } from './turns.js';

/** @param {import('../lib/types.js').Game} game @param {import('../games/types.js').GameUi} ui
 * @param {(ply: number) => void} seek */
export function createMoveList(game, ui, seek) {
  const node = h('div.moves', { role: 'group', 'aria-label': t('moves'), tabindex: 0 });
  /** @type {HTMLButtonElement[]} */
  const buttons = [];
  let turnCount = 0;
  let current = -1;

  function addTurn() {
    const beginsLine = turnCount % 2 === 0;
    if (beginsLine) node.append(h('span.move-number', turnCount / 2 + 1));
    node.append(h('div.turn-moves'));
    turnCount++;
  }

  /** @param {import('../lib/types.js').Move} move */
  function add({ ply, die, move, spent_ms }) {
    const button = h(
      'button.move',
      { tabindex: -1, onclick: () => seek(ply) },
      die ? drawDie(die) : null,
      h('span', ui.writeMove(move, frameAt(game, ply - 1)?.position ?? '')),
      spent_ms !== null && h('small', durationText(spent_ms)),
    );
    if (beginsTurn(game, ply)) addTurn();
    node.lastElementChild?.append(button);
    buttons.push(button);
  }

  /** Adds the moves up to `known`, and marks one. @param {number} known @param {number} ply */
  function show(known, ply) {
    game.moves.slice(buttons.length, known).forEach(add);
    if (ply === current || !node.isConnected) return;
    buttons[current - 1]?.removeAttribute('aria-current');
    current = ply;
    const button = buttons[ply - 1];
    button?.setAttribute('aria-current', 'step');
    // Not scrollIntoView, which would move the page too.
    node.scrollTop = button ? button.offsetTop - (node.clientHeight - button.offsetHeight) / 2 : 0;
  }

  return { node, show };
}
