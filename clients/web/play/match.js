/* What the pages of a casual match, a team's seat and a table share. Each game gets a view of its own, which goes when
 * the game does, so that nothing which was begun in one game can act in the next. */
import { loadUi, startSettingsOf } from '../games/registry.js';
import { ApiError } from '../lib/api.js';
import { fill, h, useStyles } from '../lib/dom.js';
import { reload } from '../lib/router.js';
import { every } from '../lib/timers.js';
import { createGameView } from './game-view.js';
import { checkPosition } from './positions.js';
import { allowSounds, announce } from './sounds.js';
import { restButtons } from './tap-guard.js';
import { createWaitingView } from './waiting-view.js';

/**
 * @typedef {object} MatchOptions
 * @property {() => void} onChange Hears of each snapshot.
 * @property {() => Promise<string>} readNote What to say of how this match, or the game before, has ended.
 * @property {string} [title] By default, the team's name.
 * @property {Awaited<ReturnType<typeof import('./puzzle-levels.js').levelOf>>} [level]
 * @property {import('./types.js').Terms} [terms]
 * @property {typeof import('./table-prompts.js')} [script] What to say and offer, in place of the usual.
 * @property {HTMLElement} [aside] At a table, it stands beside the board through all games.
 * @property {Record<string, () => unknown>} [actions] Those that reach beyond the game.
 */
/**
 * @typedef {MatchOptions & {connection: import('./seat-connection.js').SeatConnection, note: () => string,
 *   setTitle: (title: string) => void, signal: AbortSignal}} ViewContext The signal aborts when the view goes.
 */
/** @typedef {{node: HTMLElement, settle: () => void, draw: () => void}} View `settle` takes in a new snapshot. */

const TICK_MS = 100;

/** Reads the note again whenever the match or its rematch has changed, or the last reading failed.
 * @param {import('./seat-connection.js').SeatConnection} connection @param {() => Promise<string>} read */
function createNote(connection, read) {
  /** @type {{subject: string, text: string} | null} */
  let latest = null;

  async function refresh() {
    const { match, team, rematch, rematch_state } = connection.snapshot;
    const subject = JSON.stringify([match, team, rematch, rematch_state]);
    if (subject === latest?.subject) return;
    const reading = { subject, text: '' };
    latest = reading;
    try {
      reading.text = await read();
    } catch (error) {
      if (latest === reading) latest = null;
      if (!(error instanceof ApiError)) throw error;
    }
  }

  return { refresh, text: () => latest?.text ?? '' };
}

/** @param {import('../lib/types.js').Match} match */
async function loadGame({ rules, settings, casual }) {
  const position = (casual && settings.position) || undefined;
  const names = startSettingsOf(rules).map(({ name }) => name);
  const own = Object.fromEntries(Object.entries(settings).filter(([name, value]) => value && names.includes(name)));
  const [ui, start] = await Promise.all([loadUi(rules), checkPosition(rules, { position, ...own })]);
  return { ui, start };
}

/** @param {import('../lib/router.js').PageRequest} request
 * @param {import('./seat-connection.js').SeatConnection} connection @param {MatchOptions} options */
export async function showMatch({ signal, setTitle }, connection, options) {
  const first = connection.snapshot.match;
  const [loaded] = await Promise.all([
    first && loadGame(first),
    useStyles('styles/game.css').then(() => useStyles('play/play.css')),
  ]);
  signal.throwIfAborted();
  const node = h('div.play');
  const note = createNote(connection, options.readNote);
  /** @type {{game: number | undefined, view: View, end: AbortController} | undefined} */
  let present;

  function beginView() {
    present?.end.abort();
    const end = new AbortController();
    const context = { ...options, connection, note: note.text, setTitle, signal: end.signal };
    const view = loaded ? createGameView(context, loaded.ui, loaded.start) : createWaitingView(context);
    if (present && !connection.snapshot.team) announce();
    present = { game: connection.snapshot.game?.id, view, end };
    fill(node, view.node);
    restButtons();
  }

  function settle() {
    const { match, game } = connection.snapshot;
    options.onChange();
    if (match?.rules !== first?.rules) return reload();
    if (!present || present.game !== game?.id) beginView();
    note.refresh();
    present?.view.settle();
  }

  connection.onRefusal = reload;
  connection.onChange = settle;
  signal.addEventListener('abort', () => present?.end.abort());
  allowSounds(signal);
  every(TICK_MS, signal, () => present?.view.draw());
  settle();
  connection.follow();
  return node;
}
