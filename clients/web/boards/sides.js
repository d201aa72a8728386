/* What stands for a side. Its colours are in the game's own style sheet. */
import { sideName, sidesOf } from '../games/registry.js';
import { h } from '../lib/dom.js';

/** Lets a game's style sheet colour a node for a side. @param {string} rules @param {string} side */
export function sideAttributes(rules, side) {
  return { class: side, 'data-rules': rules };
}

/** The shape and colour of a side. @param {string} rules @param {string} side */
export function sideMark(rules, side) {
  const label = sideName(rules, side);
  return h('span.side-mark', { ...sideAttributes(rules, side), role: 'img', 'aria-label': label, title: label });
}

/** The side at the top of a board that is not turned, and then the side at the bottom.
 * @param {import('../lib/types.js').Game} game @param {import('../games/types.js').GameUi} ui */
export function sidesFromTop(game, ui) {
  const [first, second] = sidesOf(game);
  return ui.firstSideAtTop ? [first, second] : [second, first];
}
