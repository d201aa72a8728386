/* One game as its player sees it. All that is kept here goes with the game, and a `Turn` goes with the position. */
import { turnsOf } from '../game/turns.js';
import { h, patch, set } from '../lib/dom.js';
import { bindKeys } from '../lib/keys.js';
import { every } from '../lib/timers.js';
import { t as gameText } from '../strings/game.js';
import { iconButton } from '../ui/components.js';
import { frameAt, isOver } from '../watch/game.js';
import { askAdvice } from './advice.js';
import { boardExtras, placeholderGame } from './board-extras.js';
import { createErrorBox, refill, soundSwitch } from './controls.js';
import { createMoveBox } from './move-box.js';
import { createOfferWatch } from './offer-watch.js';
import { createPlayBoard } from './play-board.js';
import { buttonsOf, isInvited, promptOf } from './prompts.js';
import { rulesSummary } from './rules-summary.js';
import { randomHex, seatAt } from './seats.js';
import { announce } from './sounds.js';
import { headingOf, idleWarningOf, remarksOf, statusOf } from './status.js';
import { t } from './strings.js';
import { restButtons } from './tap-guard.js';

/**
 * @typedef {object} Turn What the visitor has begun at one position.
 * @property {string} position Names it.
 * @property {'resign' | 'draw'} [question] An act that waits to be confirmed.
 * @property {string} [proposed] A move that does.
 * @property {import('./advice.js').Advice | 'thinking'} [advice]
 */

const REMINDER_MS = 10000;

/** @param {import('./match.js').ViewContext} context @param {import('../games/types.js').LoadedUi} ui
 * @param {{position: string, side: string}} start @returns {import('./match.js').View} */
export function createGameView(context, ui, start) {
  const { connection, level, signal } = context;
  const match = () => /** @type {import('../lib/types.js').Match} */ (connection.snapshot.match);
  const game = connection.snapshot.game ?? placeholderGame(match());
  const isTeamSeat = Boolean(connection.snapshot.team);
  const offers = createOfferWatch();
  const errors = createErrorBox();
  const line = (/** @type {string} */ look) => h('p', { class: look, role: 'status' });
  const [status, opinion] = ['play-status', 'advice'].map(line);
  const warning = h('p.notice.bad', { role: 'timer' });
  const [heading, prompt, buttons, remarks] = [h('h1'), h('div.stack'), h('div.play-actions'), h('div')];
  /** @type {Turn} */
  let turn = { position: '' };
  /** @type {import('../games/types.js').Arrangement | null} */
  let arrangement = null;
  let turned = false;
  let wasPaused = false;
  /** The situation that the prompts and buttons were last drawn for, as JSON. */
  let drawnAs = '';

  const latest = () => frameAt(game, game.moves.length);
  const unready = () => connection.sides().find((side) => game.state === 'setup' && game.ready_ms?.[side] === null);
  const hint = () => (typeof turn.advice === 'object' ? turn.advice : null);
  const movableSides = () => (connection.busy || level?.progress(game).failed ? [] : connection.sides());
  const board = createPlayBoard(ui, game, { state: playState, onSquare: withdraw, onMove: propose, onChange: draw });
  const typesMoves = isTeamSeat || (!ui.squaresOf && connection.snapshot.you.length > 0);
  const moveBox = createMoveBox(game, { sides: () => connection.sides(), onEdit: withdraw, onMove: onTyped }, signal);

  /** @returns {import('./play-board.js').PlayState} */
  function playState() {
    const extras = boardExtras(connection, game, ui, start, turned);
    return { sides: movableSides(), arrangement, hint: hint()?.move, proposed: turn.proposed, extras };
  }

  /** @param {string} action @param {object} [fields] */
  function act(action, fields) {
    turn.question = undefined;
    return connection.act(action, { game: game.id || undefined, ...fields });
  }

  /** @param {string | undefined} move */
  async function send(move) {
    if (!move || connection.busy) return;
    await act('move', { move, ply: game.moves.length + 1 });
    moveBox.clear();
  }

  /** A move for a team cannot be taken back, so it waits to be confirmed. @param {string} move */
  function propose(move) {
    if (isTeamSeat) turn = { position: turn.position, proposed: move };
    else restButtons(errors.attempt(() => send(move)));
    draw();
  }

  function withdraw() {
    turn.proposed = undefined;
    draw();
  }

  /** Enter confirms what the Enter before it proposed. @param {string} move */
  function onTyped(move) {
    board.review(null);
    if (move === turn.proposed) press('confirmMove');
    else propose(move);
  }

  async function askForHint() {
    const asked = turn;
    const { position = '', next } = latest() ?? {};
    asked.advice = 'thinking';
    try {
      asked.advice = await askAdvice(ui, { position, die: next?.die }, signal);
      if (asked === turn) board.deselect();
    } finally {
      if (asked.advice === 'thinking') asked.advice = undefined;
    }
  }

  /** Any other is the server's own. @type {Record<string, () => unknown>} */
  const actions = {
    ...context.actions,
    ready: () => act('ready', { placement: arrangement?.placement(), nonce: randomHex() }),
    shuffle: () => arrangement?.shuffle(),
    askResign: () => (turn = { position: turn.position, question: 'resign' }),
    askDraw: () => (turn = { position: turn.position, question: 'draw' }),
    dismiss: () => (turn = { position: turn.position }),
    confirmMove: () => send(turn.proposed),
    present: () => board.review(null),
    // The buttons do not wait for the engine.
    hint: () => void errors.attempt(askForHint),
  };

  /** @param {string} action */
  async function press(action) {
    await errors.attempt(async () => (actions[action] ? actions[action]() : act(action)));
    draw();
  }

  /** @param {string | undefined} side */
  function arrangeFor(side) {
    if (!side || !ui.arrange || game.start) arrangement = null;
    else if (arrangement?.side !== side) arrangement = ui.arrange(side, start.position);
  }

  function settle() {
    const { snapshot } = connection;
    if (!game.id) Object.assign(game, placeholderGame(match()));
    const position = JSON.stringify([game.moves.length, game.take_backs?.length, game.state, snapshot.invited]);
    if (position !== turn.position) {
      if (turn.question) restButtons();
      turn = { position };
      errors.clear();
      moveBox.clearRefusal();
    }
    if (offers.hear(snapshot, game)) restButtons();
    const idleWarning = idleWarningOf(snapshot);
    if (idleWarning && !warning.textContent) announce();
    patch(warning, idleWarning);
    const side = unready();
    if (game.state !== 'paused') arrangeFor(side);
    if (wasPaused && game.state === 'playing') announce();
    wasPaused = game.state === 'paused';
    draw();
    // There is nothing to decide, so the page answers for its visitor.
    if (side && !arrangement && !isTeamSeat && !connection.busy) press('ready');
  }

  /** @param {string} move @param {number} ply Its own. */
  const written = (move, ply) => ui.writeMove(move, frameAt(game, ply - 1)?.position ?? '');

  /** An operator has to key it into the team's program. */
  function opponentsTurn() {
    const last = turnsOf(game, board.presentPly()).at(-1);
    if (!isTeamSeat || !last || connection.sides().includes(last.side)) return undefined;
    return last.moves.map(({ move, ply }) => written(move, ply)).join(' ');
  }

  /** @returns {import('./prompts.js').Situation} */
  function situationNow() {
    const { snapshot } = connection;
    return {
      snapshot,
      game,
      sides: connection.sides(),
      unready: unready(),
      arranging: arrangement?.instruction(),
      ply: board.presentPly(),
      reviewed: board.reviewedPly(),
      over: board.isOver(),
      question: turn.question,
      proposed: turn.proposed && written(turn.proposed, game.moves.length + 1),
      opponentsTurn: opponentsTurn(),
      hasHints: Boolean(ui.describeScore),
      mayHint: Boolean(context.terms?.hints) && board.legal().length > 0 && turn.advice !== 'thinking',
      invitation: seatAt(snapshot.id)?.invitation,
      holdsRematch: Boolean(snapshot.rematch && seatAt(snapshot.rematch)),
      offerOutcome: offers.outcome(),
      note: context.note(),
      puzzle: level ? { ...level.progress(game), set: level.set, hasNext: Boolean(level.next) } : null,
    };
  }

  function draw() {
    if (signal.aborted) return;
    board.draw();
    patch(opinion, turn.advice === 'thinking' ? t('thinking') : hint()?.text);
    const situation = situationNow();
    const isAwaited = Boolean(situation.unready) || board.isMyTurn();
    set(status, { 'data-mine': board.isMyTurn() || situation.puzzle?.solved, 'data-failed': situation.puzzle?.failed });
    const snapshot = { ...situation.snapshot, game: null, clock: null, idle: null };
    const key = JSON.stringify({ ...situation, snapshot, game: game.state, isAwaited });
    if (key === drawnAs) return;
    drawnAs = key;
    const title = context.title ?? connection.snapshot.team ?? '';
    context.setTitle(isAwaited ? `● ${statusOf(situation)} · ${title}` : title);
    patch(heading, context.title ?? headingOf(situation));
    patch(status, statusOf(situation));
    patch(remarks, remarksOf(situation));
    moveBox.node.hidden = isOver(game) || game.state === 'setup' || !game.id;
    const asked = prompt.textContent;
    refill(prompt, promptOf(situation, press));
    refill(buttons, buttonsOf(situation, press));
    // On a phone, what waits for an answer may lie below the screen's edge.
    if (prompt.textContent !== asked && prompt.querySelector('button'))
      requestAnimationFrame(() => prompt.scrollIntoView({ block: 'nearest' }));
  }

  function flip() {
    turned = !turned;
    draw();
  }

  const step = (/** @type {number} */ by) => () =>
    board.review(Math.max((board.reviewedPly() ?? board.presentPly()) + by, 0));
  bindKeys({ f: flip, ArrowLeft: step(-1), ArrowRight: step(1) }, signal);
  // A team's clock runs until it is ready, and its operator may be looking at another screen.
  const remind = () => isTeamSeat && unready() && announce();
  remind();
  every(REMINDER_MS, signal, remind);

  const switches = h('div.actions', iconButton('flip', gameText('flip'), flip), soundSwitch());
  const summary = rulesSummary(ui.rules, isInvited(connection));
  const panel = [warning, prompt, errors.node, typesMoves && moveBox.node, buttons, remarks, board.moves, summary];
  const node = h(
    'div.play-grid',
    { class: isTeamSeat && 'team-seat' },
    h('div.play-head', h('div', heading, status, opinion), switches),
    board.node,
    h('div.stack.play-panel', panel),
  );
  return { node, settle, draw };
}
