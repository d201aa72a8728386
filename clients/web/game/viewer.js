/* A game to watch or step through: the board, the moves, and the keys, buttons and slider that move about in it.
 * While it stands at the last move of a live game, it follows. */
import { createGameBoard } from '../boards/game-board.js';
import { archive } from '../config.js';
import { h, set } from '../lib/dom.js';
import { bindKeys } from '../lib/keys.js';
import { every } from '../lib/timers.js';
import { t } from '../strings/game.js';
import { iconButton } from '../ui/components.js';
import { icon } from '../ui/icons.js';
import { isOver } from '../watch/game.js';
import { editorAddress } from './editor-address.js';
import { createMoveList } from './move-list.js';
import { resultText } from './result.js';

const TICK_MS = 100;
const AUTOPLAY_MS = 900;

/** @param {import('../lib/types.js').Game} game @param {import('../games/types.js').LoadedUi} ui
 * @param {{signal: AbortSignal, ply?: string | null, onSeek?: (ply: number | null) => void}} options
 * `onSeek` hears where the visitor has gone: null is the end. */
export function createViewer(game, ui, { signal, ply: asked, onSeek }) {
  const board = createGameBoard(ui, { linked: true });
  const moves = createMoveList(game, ui, seek);
  const status = h('p.result', { role: 'status' });
  const slider = h('input', { type: 'range', min: 0, 'aria-label': t('slider'), oninput: () => seek(+slider.value) });
  const player = iconButton('play', t('autoplay'), () => setAutoplay(!autoplay));
  const analyse = h('a.icon-button', { title: t('analyse'), 'aria-label': t('analyse') }, icon('edit'));
  /** @type {number | null} Null follows the last move. */
  let chosen = asked && /^\d+$/.test(asked) && Number(asked) <= game.moves.length ? Number(asked) : null;
  let ply = 0;
  let flipped = false;
  let autoplay = 0;

  /** @param {boolean} [atOnce] */
  function draw(atOnce) {
    ply = chosen ?? (atOnce ? game.moves.length : board.calmPly(game));
    const known = chosen === null ? ply : game.moves.length;
    board.show(game, ply, { flipped });
    moves.show(known, ply);
    if (slider.max !== String(known)) slider.max = String(known);
    slider.value = String(ply);
    const ended = !archive && game.initial && (game.record || isOver(game));
    const address = ended ? editorAddress(game, ply) : null;
    if (analyse.getAttribute('href') !== address || analyse.hidden === Boolean(ended))
      set(analyse, { href: address, hidden: !ended });
    const unfinished = game.record && !isOver(game);
    const text = unfinished ? t('unfinished') : resultText(game);
    const caughtUp = known === game.moves.length;
    if (caughtUp && status.textContent !== text) status.textContent = text;
  }

  /** @param {number} to */
  function goTo(to) {
    chosen = to >= game.moves.length ? null : Math.max(0, to);
    draw(true);
    onSeek?.(chosen);
  }

  /** @param {number} to */
  function seek(to) {
    setAutoplay(false);
    goTo(to);
  }

  function playOn() {
    goTo(ply + 1);
    if (chosen === null) setAutoplay(false);
  }

  /** @param {boolean} on */
  function setAutoplay(on) {
    clearInterval(autoplay);
    autoplay = on ? setInterval(playOn, AUTOPLAY_MS) : 0;
    if (on && ply === game.moves.length) goTo(0);
    set(player, { 'aria-pressed': String(on) });
    player.replaceChildren(icon(on ? 'pause' : 'play'));
  }

  function flip() {
    flipped = !flipped;
    draw();
  }

  /** @type {Record<string, () => void>} */
  const keys = {
    Home: () => seek(0),
    ArrowLeft: () => seek(ply - 1),
    ArrowRight: () => seek(ply + 1),
    End: () => seek(Infinity),
    ' ': () => setAutoplay(!autoplay),
    f: flip,
  };
  bindKeys(keys, signal);
  signal.addEventListener('abort', () => clearInterval(autoplay));
  every(TICK_MS, signal, () => draw());
  draw();

  const buttons = h(
    'div.buttons',
    iconButton('flip', t('flip'), flip),
    iconButton('first', t('first'), keys.Home),
    iconButton('back', t('back'), keys.ArrowLeft),
    iconButton('forward', t('forward'), keys.ArrowRight),
    iconButton('last', t('last'), keys.End),
    player,
    analyse,
  );
  const panel = h('div.card.move-panel', status, moves.node, h('div.controls', slider, buttons));
  return { board: board.node, panel, ply: () => ply, seek };
}
