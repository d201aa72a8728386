import { href } from '../lib/router.js';
import { frameAt } from '../watch/game.js';

/** Opens the position after `ply` moves in the editor, or the one before if that has no move left.
 * @param {import('../lib/types.js').Game} game @param {number} ply */
export function editorAddress(game, ply) {
  const frame = frameAt(game, frameAt(game, ply)?.next || !ply ? ply : ply - 1);
  return href('/play/editor', { rules: game.rules, position: frame?.position, die: frame?.next?.die });
}
