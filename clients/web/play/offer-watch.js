/* What became of the visitor's offer of a draw or request for a take-back. The server only stops showing it. */

/** @typedef {`${'take_back' | 'draw'}${'Declined' | 'Lapsed'}`} OfferOutcome A key of strings.js. */

export function createOfferWatch() {
  /** @type {{action: 'take_back' | 'draw', isMine: boolean, version: number, takeBacks: number} | null} */
  let standing = null;
  /** @type {{outcome: OfferOutcome, ply: number} | null} */
  let last = null;

  /** Returns whether the other side has just made an offer.
   * @param {import('./types.js').Snapshot} snapshot @param {import('../lib/types.js').Game} game */
  function hear({ offer, you, version }, game) {
    const before = standing;
    const takeBacks = game.take_backs?.length ?? 0;
    standing = offer && { action: offer.action, isMine: you.includes(offer.by), version, takeBacks };
    // It is told until both sides have moved.
    if (standing?.isMine || !version || (last && Math.abs(game.moves.length - last.ply) > 1)) last = null;
    if (before?.isMine && !standing?.isMine && version && takeBacks === before.takeBacks) {
      const how = version === before.version ? 'Declined' : 'Lapsed';
      last = { outcome: `${before.action}${how}`, ply: game.moves.length };
    }
    return standing?.isMine === false && before?.isMine !== false;
  }

  return { hear, outcome: () => last?.outcome };
}
