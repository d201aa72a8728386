/* Small live boards, one for each of a few matches. */
import { createGameBoard } from '../boards/game-board.js';
import { loadUi } from '../games/registry.js';
import { h } from '../lib/dom.js';
import { t } from '../strings/game.js';
import { name } from '../ui/components.js';

/** @typedef {import('./broadcast.js').Broadcast} Broadcast */
/** @typedef {import('../lib/types.js').Match} Match */

export const TICK_MS = 100;
/** A match gets a board once it has lasted this long, and keeps it for a while after its end. */
const ADMIT_MS = 1000;
const LINGER_MS = 5000;

/** Returns a function that names the matches which should have a board now. Each keeps its place, and those
 * that fast bots finish at once get none, so that the boards do not flicker.
 * @param {Broadcast} broadcast @param {number} most */
export function boardChooser(broadcast, most) {
  const liveIds = () => broadcast.live().map(({ id }) => id);
  /** @type {Map<number, number>} When each live match was first seen. */
  let since = new Map(liveIds().map((id) => [id, -Infinity]));
  /** @type {{id: number, lastLive: number}[]} */
  let places = [];

  return () => {
    const now = performance.now();
    since = new Map(liveIds().map((id) => [id, since.get(id) ?? now]));
    const waiting = [...since]
      .filter(([id, first]) => now - first >= ADMIT_MS && !places.some((place) => place.id === id))
      .map(([id]) => ({ id, lastLive: now }));
    places = places.flatMap(({ id, lastLive }) => {
      if (since.has(id)) return { id, lastLive: now };
      return now - lastLive < LINGER_MS ? { id, lastLive } : waiting.splice(0, 1);
    });
    places = [...places, ...waiting].slice(0, most);
    return places.map(({ id }) => id);
  };
}

/** @param {Broadcast} broadcast
 * @param {{address: (match: number) => string, label?: (match: Match) => string | undefined}} options */
export function createLiveBoards(broadcast, { address, label }) {
  const node = h('div.live-boards');
  /** @type {Map<number, {node: HTMLElement, paint: () => void}>} */
  let tiles = new Map();

  /** @param {Match} first */
  async function createTile(first) {
    const board = createGameBoard(await loadUi(first.rules));
    const title = name('');
    function paint() {
      const match = broadcast.matches.get(first.id) ?? first;
      const game = broadcast.gameOf(match.id);
      const text = [game && t('gameNumber', { n: game.number }), label?.(match)].filter(Boolean).join(' · ');
      if (title.textContent !== text) title.textContent = title.title = text;
      if (game) board.show(game, board.calmPly(game), { match });
    }
    return { node: h('a.card.tile', { href: address(first.id) }, title, board.node), paint };
  }

  function paint() {
    for (const tile of tiles.values()) tile.paint();
  }

  /** Changes the boards only once the new ones are ready. @param {number[]} ids */
  async function show(ids) {
    broadcast.setBoards(ids);
    await broadcast.readBoards();
    const matches = ids.flatMap((id) => broadcast.matches.get(id) ?? []);
    const wanted = await Promise.all(matches.map((match) => tiles.get(match.id) ?? createTile(match)));
    for (const tile of tiles.values()) if (!wanted.includes(tile)) tile.node.remove();
    wanted.forEach((tile, i) => node.children[i] === tile.node || node.insertBefore(tile.node, node.children[i]));
    tiles = new Map(matches.map((match, i) => [match.id, wanted[i]]));
    paint();
  }

  return { node, show, paint };
}
