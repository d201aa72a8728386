/* A game that people play: a casual match, or a team's seat in its matches. */
import { sidesFromTop } from '../boards/sides.js';
import { resultText } from '../game/result.js';
import { loadUi, rulesName, sideName, sidesOf } from '../games/registry.js';
import { ApiError, get, post } from '../lib/api.js';
import { fill, h, patch, set, useStyles } from '../lib/dom.js';
import { bindKeys } from '../lib/keys.js';
import { go, href, reload, setAddress } from '../lib/router.js';
import { every } from '../lib/timers.js';
import { t as gameText } from '../strings/game.js';
import { iconButton, notice } from '../ui/components.js';
import { refusalText } from '../ui/refusal.js';
import { emptyState } from '../ui/states.js';
import { frameAt, isOver } from '../watch/game.js';
import { askAdvice } from './advice.js';
import { createErrorBox, refill } from './controls.js';
import { moveBox } from './move-box.js';
import { createPlayBoard } from './play-board.js';
import { checkPosition } from './positions.js';
import { buttonsOf, isInvited, promptOf, remarkOf, statusOf } from './prompts.js';
import { levelOf, markSolved } from './puzzle-levels.js';
import { SeatConnection } from './seat-connection.js';
import { keepSeat, seatAt } from './seats.js';
import { isMuted, switchMute } from './sounds.js';
import { strengthName, t } from './strings.js';

/** @typedef {import('../lib/types.js').Game} Game */
/** @typedef {import('../lib/types.js').Match} Match */

const TICK_MS = 100;
const NONCE_BYTES = 16;

function drawNonce() {
  return [...crypto.getRandomValues(new Uint8Array(NONCE_BYTES))].map((byte) => byte.toString(16)).join('');
}

/** What the board shows until a match has a game. @param {Match} match @returns {Game} */
function noGame({ rules, settings, state }) {
  const blank = { id: 0, rules, settings, players: {}, initial: null, moves: [], winner: null, reason: null };
  return /** @type {any} */ ({ ...blank, state: state === 'paused' ? 'waiting' : state });
}

/** What to call each side. @param {SeatConnection} connection */
function namesOf(connection) {
  const { match, people, you, team } = connection.snapshot;
  if (team) return undefined;
  const name = (/** @type {import('./types.js').Party} */ party) => {
    const engine = match?.[party]?.match(/^arbiter-bot (\w+)/)?.[1];
    if (engine) return t('computer', { strength: strengthName(engine) });
    if (!people.includes(party)) return match?.[party] ?? '';
    if (you.length === 1) return t(you[0] === party ? 'you' : 'opponent');
    return sideName(match?.rules ?? '', connection.sideOf(party));
  };
  return { [connection.sideOf('a')]: name('a'), [connection.sideOf('b')]: name('b') };
}

/** A secret in the address is tried unless this browser holds a seat there already.
 * @param {import('../lib/router.js').PageRequest} request */
async function connect({ params, query, signal }) {
  const id = params.id ? Number(params.id) : 'seat';
  const path = `/play/${id}`;
  const [key, invite] = [query.get('key'), query.get('invite')];
  if (key && id === 'seat') {
    keepSeat({ id, secret: key });
    setAddress(path);
  }
  let token = seatAt(id)?.secret;
  let snapshot = await get(path, {}, { token, signal });
  if (invite && !snapshot.you.length) snapshot = await get(path, {}, { token: (token = invite), signal });
  return new SeatConnection(path, token, signal, snapshot);
}

/** A link that holds no seat is an answer, and trying again would not change it. @param {unknown} error */
function asRefusal(error) {
  if (error instanceof ApiError && error.status === 403) return error;
  throw error;
}

/** @param {import('../lib/router.js').PageRequest} request */
export default async function matchPage(request) {
  const { signal } = request;
  const [connection, terms] = await Promise.all([
    connect(request).catch(asRefusal),
    get('/play', {}, { signal }),
    useStyles('styles/game.css').then(() => useStyles('play/play.css')),
  ]);
  if (connection instanceof ApiError)
    return h('div.stack', h('h1', t('play')), notice('bad', refusalText(connection)));
  return showMatch(request, connection, terms);
}

/** @param {import('../lib/router.js').PageRequest} request @param {SeatConnection} connection
 * @param {import('./types.js').Terms} terms */
async function showMatch({ query, signal, setTitle }, connection, terms) {
  const { match, team, id } = connection.snapshot;
  const rules = match?.rules;
  connection.onRefusal = reload;
  connection.onChange = () => {
    if (connection.snapshot.match?.rules !== rules) reload();
  };
  if (!match || !rules) {
    connection.follow();
    return h('div', h('h1', team), emptyState(t('awaitMatch')));
  }
  const [ui, level, start] = await Promise.all([
    loadUi(rules),
    levelOf(rules, query),
    checkPosition(rules, (!team && match.settings.position) || undefined),
  ]);
  const title = level ? t('level', { n: level.number }) : (team ?? rulesName(rules));
  setTitle(title);

  const errors = createErrorBox();
  const line = (/** @type {string} */ look) => h('p', { class: look, role: 'status' });
  const [status, remark, opinion] = ['play-status', 'muted', 'advice'].map(line);
  const [prompt, buttons] = [h('div.stack'), h('div.play-actions')];
  const sound = h('button.button', { 'aria-pressed': String(!isMuted()), onclick: toggleSound }, t('mute'));
  let turned = false;
  let resigning = false;
  let lastResult = '';
  /** The situation that the prompts and buttons were last drawn for, as JSON. */
  let drawnAs = '';
  /** The side for which a `ready` is on its way. */
  let readying = '';
  let game = connection.snapshot.game ?? noGame(match);
  /** @type {import('../games/types.js').Arrangement | null} */
  let arrangement = null;
  /** @type {import('./advice.js').Advice | null} */
  let advice = null;

  const latest = () => frameAt(game, game.moves.length);
  const unready = () => connection.sides().find((side) => game.state === 'setup' && game.ready_ms?.[side] === null);
  const board = createPlayBoard(ui, playState, play, draw);

  /** @returns {import('./play-board.js').PlayState} */
  function playState() {
    if (!game.id && !team) return preview();
    const sides = connection.sides();
    const playsFromTop = sides.length === 1 && sides[0] === sidesFromTop(game, ui)[0];
    const score = (team && connection.snapshot.match) || undefined;
    const extras = { flipped: playsFromTop !== turned, names: namesOf(connection), match: score };
    const barred = connection.busy || level?.progress(game).failed;
    return { game, sides: barred ? [] : sides, arrangement, hint: advice?.move ?? null, extras };
  }

  /** Until a friend has come: the start, from the side that the visitor will play.
   * @returns {import('./play-board.js').PlayState} */
  function preview() {
    const { you } = connection.snapshot;
    const [first, second] = sidesOf(game);
    const [mover, other] = start.side === second ? [second, first] : [first, second];
    const [mine, theirs] = you[0] === 'a' ? [mover, other] : [other, mover];
    const seated = you.length === 1;
    const playsFromTop = seated && mine === sidesFromTop(game, ui)[0];
    const names = seated ? { [mine]: t('you'), [theirs]: t('opponent') } : undefined;
    const extras = { position: start.position, flipped: playsFromTop !== turned, names };
    return { game, sides: [], arrangement: null, hint: null, extras };
  }

  /** @param {string} action @param {object} [fields] */
  function act(action, fields) {
    resigning = false;
    return errors.attempt(() => connection.act(action, fields));
  }

  /** @param {string} move */
  function play(move) {
    act('move', { move, ply: game.moves.length + 1 });
  }

  function toggleSound() {
    switchMute();
    set(sound, { 'aria-pressed': String(!isMuted()) });
  }

  /** @param {number | null} next */
  function moveOn(next) {
    const secret = connection.token ?? '';
    if (next && seatAt(next)?.after !== secret) keepSeat({ id: next, secret, after: secret, rules });
    go(`/play/${next}`, { join: 'now' });
  }

  /** @type {Record<string, () => unknown>} */
  const actions = {
    ready: () => connection.act('ready', { placement: arrangement?.placement(), nonce: drawNonce() }),
    shuffle: () => arrangement?.shuffle(),
    askResign: () => (resigning = !resigning),
    present: () => board.review(null),
    rematch: async () => moveOn((await connection.act('rematch')).id),
    follow: () => moveOn(connection.snapshot.rematch),
    again: () => level?.again(),
    nextLevel: () => level?.next(),
    async join() {
      const after = connection.token;
      keepSeat({ id: id ?? 0, secret: (await connection.act('join')).secret ?? '', after, rules });
      setAddress(connection.path);
    },
    async hint() {
      const { position = '', next } = latest() ?? {};
      fill(opinion, t('thinking'));
      advice = await askAdvice(ui, { position, die: next?.die }, signal).finally(() => fill(opinion));
      board.deselect();
      fill(opinion, advice.text);
    },
  };

  /** @param {string} action */
  async function press(action) {
    await (actions[action] ? errors.attempt(async () => actions[action]()) : act(action));
    draw();
  }

  /** In a match the next game begins at once, so the last one's result is told. @param {number} last */
  async function recall(last) {
    lastResult = t('lastGame', { result: resultText(await get(`/games/${last}`, {}, { signal })) });
  }

  /** Brings what is kept here into line with the latest snapshot. */
  function settle() {
    const now = connection.snapshot.game ?? noGame(/** @type {Match} */ (connection.snapshot.match));
    if (game.id && now.id !== game.id) errors.attempt(() => recall(game.id));
    game = now;
    const side = unready();
    if (!side || !ui.arrange || game.start) arrangement = null;
    else if (arrangement?.side !== side) arrangement = ui.arrange(side, start.position);
    if (level?.progress(game).solved) markSolved(level.puzzle);
    const seat = seatAt(id ?? 0);
    if (!team && isOver(game) && seat?.rules) keepSeat({ ...seat, rules: undefined });
    draw();
    // There is nothing to decide, so the page answers for its visitor.
    if (!side || arrangement || team || readying === side) return;
    readying = side;
    press('ready').then(() => {
      if (readying === side) readying = '';
    });
  }

  function draw() {
    if (advice && advice.position !== latest()?.position) {
      advice = null;
      fill(opinion);
    }
    board.draw();
    /** @type {import('./prompts.js').Situation} */
    const situation = {
      snapshot: connection.snapshot,
      game,
      sides: connection.sides(),
      unready: unready(),
      arrangement,
      ply: board.ply(),
      over: board.isOver(),
      reviewing: board.isReviewing(),
      resigning,
      hasHints: Boolean(ui.describeScore),
      mayHint: terms.hints && board.legal().length > 0,
      invitation: seatAt(id ?? 0)?.invitation,
      puzzle: level && { ...level.progress(game), set: level.set, hasNext: Boolean(level.next) },
    };
    const { version, offer, rematch } = connection.snapshot;
    const key = JSON.stringify({ ...situation, snapshot: [version, offer, rematch], game: game.state, lastResult });
    if (key === drawnAs) return;
    drawnAs = key;
    patch(status, statusOf(situation));
    patch(remark, [game.moves.length < 2 && lastResult, remarkOf(situation)].filter(Boolean).join(' · '));
    set(status, { 'data-mine': board.legal().length > 0 || situation.puzzle?.solved });
    set(status, { 'data-failed': situation.puzzle?.failed });
    refill(prompt, promptOf(situation, press));
    refill(buttons, buttonsOf(situation, press));
  }

  function flip() {
    turned = !turned;
    draw();
  }

  const step = (/** @type {number} */ by) => () => board.review(Math.max(board.ply() + by, 0));
  bindKeys({ f: flip, ArrowLeft: step(-1), ArrowRight: step(1) }, signal);
  connection.onChange = () => (connection.snapshot.match?.rules === rules ? settle() : reload());
  every(TICK_MS, signal, draw);
  // A puzzle that is left gives its engine's seat back at once.
  signal.addEventListener('abort', () => {
    if (!level || isOver(game) || location.hash.startsWith(`${href(connection.path)}?`)) return;
    post(connection.path, { action: 'leave' }, { token: connection.token }).catch((error) => {
      if (!(error instanceof ApiError)) throw error;
    });
  });
  settle();
  connection.follow();
  if (query.has('join')) {
    setAddress(connection.path);
    if (isInvited(connection)) press('join');
  }

  const typesMoves = team || (!ui.squaresOf && connection.snapshot.you.length > 0);
  const typing = typesMoves && moveBox(rules, board.legal, play);
  const switches = h('div.actions', iconButton('flip', gameText('flip'), flip), sound);
  return h(
    'div.play.play-grid',
    h('div.play-head', h('div', h('h1', title), status, opinion), switches),
    board.node,
    h('div.stack.play-panel', prompt, errors.node, typing, buttons, remark, board.moves),
  );
}
