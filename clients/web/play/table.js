/* A game that people play: a casual table, or a team's seat in its matches. */
import { loadDrawing } from '../boards/drawings.js';
import { resultText } from '../game/result.js';
import { ApiError, get, post } from '../lib/api.js';
import { fill, h, patch, set, useStyles } from '../lib/dom.js';
import { bindKeys } from '../lib/keys.js';
import { go, href, reload, setAddress } from '../lib/router.js';
import { every } from '../lib/timers.js';
import { t as gameText } from '../strings/game.js';
import { rulesName, sideName } from '../strings/terms.js';
import { field as labelled, iconButton, notice } from '../ui/components.js';
import { refusalText } from '../ui/refusal.js';
import { emptyState } from '../ui/states.js';
import { frameAt, isOver } from '../watch/game.js';
import { askAdvice } from './advice.js';
import { createArrangement } from './arrangement.js';
import { createField } from './field.js';
import { levelOf, markSolved } from './levels.js';
import { createComplaints, refill } from './parts.js';
import { checkPosition, spellings } from './positions.js';
import { buttonsOf, promptOf, remarkOf, statusOf } from './prompts.js';
import { keepSeat, seatAt } from './seats.js';
import { Sitting } from './sitting.js';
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

/** What to call each side. @param {Sitting} sitting */
function namesOf(sitting) {
  const { match, people, you, team } = sitting.table;
  if (team) return undefined;
  const name = (/** @type {import('./types.js').Party} */ party) => {
    const engine = match?.[party]?.match(/^arbiter-bot (\w+)/)?.[1];
    if (engine) return t('computer', { strength: strengthName(engine) });
    if (!people.includes(party)) return match?.[party] ?? '';
    return you.length === 1 ? t(you[0] === party ? 'you' : 'opponent') : sideName(sitting.sideOf(party));
  };
  return { [sitting.sideOf('a')]: name('a'), [sitting.sideOf('b')]: name('b') };
}

/** A secret in the address is tried unless this browser holds a seat there already.
 * @param {import('../lib/router.js').Visit} visit */
async function sitDown({ params, query, signal }) {
  const id = params.id ? Number(params.id) : 'seat';
  const path = `/play/${id}`;
  const [key, invite] = [query.get('key'), query.get('invite')];
  if (key && id === 'seat') {
    keepSeat({ id, secret: key });
    setAddress(path);
  }
  let token = seatAt(id)?.secret;
  let table = await get(path, {}, { token, signal });
  if (invite && !table.you.length) table = await get(path, {}, { token: (token = invite), signal });
  return new Sitting(path, token, signal, table);
}

/** A link that holds no seat is an answer, and trying again would not change it. @param {unknown} error */
function asRefusal(error) {
  if (error instanceof ApiError && error.status === 403) return error;
  throw error;
}

/** For an operator, who has a move as text. @param {() => string[]} legal @param {(move: string) => void} play */
function moveBox(legal, play) {
  const box = h('input', { autocapitalize: 'off', spellcheck: 'false', autocomplete: 'off', onkeydown: enter });
  function enter(/** @type {KeyboardEvent} */ event) {
    if (event.key !== 'Enter') return;
    const move = box.value.toLowerCase().replace(/[\s-]/g, '');
    box.setCustomValidity(legal().includes(move) ? '' : t('keying', { move: legal()[0] ?? 'b2b3' }));
    if (!box.reportValidity()) return;
    box.value = '';
    play(move);
  }
  return labelled(t('keying', { move: 'b2b3' }), box);
}

/** @param {import('../lib/router.js').Visit} visit */
export default async function tablePage(visit) {
  const { query, signal } = visit;
  const [sitting, terms, level] = await Promise.all([
    sitDown(visit).catch(asRefusal),
    get('/play', {}, { signal }),
    levelOf(query),
    useStyles('styles/game.css').then(() => useStyles('play/play.css')),
  ]);
  if (sitting instanceof ApiError) return h('div.stack', h('h1', t('play')), notice('bad', refusalText(sitting)));
  return playAt(visit, sitting, terms, level);
}

/** @param {import('../lib/router.js').Visit} visit @param {Sitting} sitting @param {import('./types.js').Terms} terms
 * @param {Awaited<ReturnType<typeof levelOf>>} level */
async function playAt({ query, signal, setTitle }, sitting, terms, level) {
  const { match, team, id } = sitting.table;
  const rules = match?.rules;
  sitting.onRefusal = reload;
  sitting.onChange = () => sitting.table.match?.rules !== rules && reload();
  if (!match || !rules) {
    sitting.follow();
    return h('div', h('h1', team), emptyState(t('awaitMatch')));
  }
  const [drawing, start] = await Promise.all([
    loadDrawing(rules),
    checkPosition(rules, (!team && match.settings.position) || undefined),
  ]);
  const title = level ? t('level', { n: level.number }) : (team ?? rulesName(rules));
  setTitle(title);

  const complaints = createComplaints();
  const line = (/** @type {string} */ look) => h('p', { class: look, role: 'status' });
  const [status, remark, opinion] = ['play-status', 'muted', 'advice'].map(line);
  const [prompt, buttons] = [h('div.stack'), h('div.deeds')];
  const sound = h('button.button', { 'aria-pressed': String(!isMuted()), onclick: toggleSound }, t('mute'));
  let [turned, resigning, drawnAs, lastResult, readying] = [false, false, '', '', ''];
  let game = sitting.table.game ?? noGame(match);
  /** @type {import('./field.js').Arrangement | null} */
  let arrangement = null;
  /** @type {import('./advice.js').Advice | null} */
  let advice = null;

  const latest = () => frameAt(game, game.moves.length);
  const unready = () => sitting.sides().find((side) => game.state === 'setup' && game.ready_ms?.[side] === null);
  const field = createField(drawing, scene, play, draw);

  /** @returns {import('./field.js').Scene} */
  function scene() {
    if (!game.id && !team) return preview();
    const sides = sitting.sides();
    const own = sides.length === 1 && sides[0] === drawing.sides[0];
    const score = (team && sitting.table.match) || undefined;
    const extras = { flipped: own !== turned, names: namesOf(sitting), match: score };
    const barred = sitting.busy || level?.judge(game).failed;
    return { game, sides: barred ? [] : sides, arrangement, hint: advice?.move ?? null, extras };
  }

  /** Until a friend has come: the start, from the side that the visitor will play.
   * @returns {import('./field.js').Scene} */
  function preview() {
    const { you } = sitting.table;
    const mine = you.length === 1 && drawing.sides.find((side) => (side === start.side) === (you[0] === 'a'));
    const names = Object.fromEntries(drawing.sides.map((side) => [side, t(side === mine ? 'you' : 'opponent')]));
    const flipped = (mine === drawing.sides[0]) !== turned;
    const extras = { position: start.position, flipped, names: mine ? names : undefined };
    return { game, sides: [], arrangement: null, hint: null, extras };
  }

  /** @param {string} action @param {object} [fields] */
  function act(action, fields) {
    resigning = false;
    return complaints.attempt(() => sitting.act(action, fields));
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
    const secret = sitting.token ?? '';
    if (next && seatAt(next)?.after !== secret) keepSeat({ id: next, secret, after: secret, rules });
    go(`/play/${next}`, { join: 'now' });
  }

  /** @type {Record<string, () => unknown>} */
  const deeds = {
    ready: () => sitting.act('ready', { placement: arrangement?.placement(), nonce: drawNonce() }),
    shuffle: () => arrangement?.shuffle(),
    askResign: () => (resigning = !resigning),
    present: () => field.review(null),
    rematch: async () => moveOn((await sitting.act('rematch')).id),
    follow: () => moveOn(sitting.table.rematch),
    again: () => level?.again(),
    nextLevel: () => level?.next(),
    async join() {
      const after = sitting.token;
      keepSeat({ id: id ?? 0, secret: (await sitting.act('join')).secret ?? '', after, rules });
      setAddress(sitting.path);
    },
    async hint() {
      const { position = '', next } = latest() ?? {};
      fill(opinion, t('thinking'));
      advice = await askAdvice(drawing, { rules, position, die: next?.die }, signal).finally(() => fill(opinion));
      field.deselect();
      fill(opinion, advice.text);
    },
  };

  /** @param {string} deed */
  async function press(deed) {
    await (deeds[deed] ? complaints.attempt(async () => deeds[deed]()) : act(deed));
    draw();
  }

  /** In a match the next game begins at once, so the last one's result is told. @param {number} last */
  async function recall(last) {
    lastResult = t('lastGame', { result: resultText(await get(`/games/${last}`, {}, { signal })) });
  }

  /** Brings what is kept here into line with the table. */
  function settle() {
    const now = sitting.table.game ?? noGame(/** @type {Match} */ (sitting.table.match));
    if (game.id && now.id !== game.id) complaints.attempt(() => recall(game.id));
    game = now;
    const side = unready();
    const arranges = side && spellings[game.rules].unique && !game.start;
    if (!arranges) arrangement = null;
    else if (arrangement?.side !== side) arrangement = createArrangement(game.rules, drawing, side, start.position);
    if (level?.judge(game).solved) markSolved(level.puzzle);
    const seat = seatAt(id ?? 0);
    if (!team && isOver(game) && seat?.rules) keepSeat({ ...seat, rules: undefined });
    draw();
    // There is nothing to decide, so the page answers for its visitor.
    if (!side || arranges || team || readying === side) return;
    readying = side;
    press('ready').then(() => readying === side && (readying = ''));
  }

  function draw() {
    if (advice && advice.position !== latest()?.position) {
      advice = null;
      fill(opinion);
    }
    field.draw();
    /** @type {import('./prompts.js').Situation} */
    const situation = {
      table: sitting.table,
      game,
      sides: sitting.sides(),
      unready: unready(),
      arranging: arrangement !== null,
      ply: field.ply(),
      over: field.isOver(),
      reviewing: field.isReviewing(),
      resigning,
      mayHint: terms.hints && field.legal().length > 0,
      extension: drawing.extension,
      invitation: seatAt(id ?? 0)?.invitation,
      puzzle: level && { ...level.judge(game), hasNext: Boolean(level.next) },
    };
    const { version, offer, rematch } = sitting.table;
    const key = JSON.stringify({ ...situation, table: [version, offer, rematch], game: game.state, lastResult });
    if (key === drawnAs) return;
    drawnAs = key;
    patch(status, statusOf(situation));
    patch(remark, [game.moves.length < 2 && lastResult, remarkOf(situation)].filter(Boolean).join(' · '));
    set(status, { 'data-mine': field.legal().length > 0 || situation.puzzle?.solved });
    set(status, { 'data-failed': situation.puzzle?.failed });
    refill(prompt, promptOf(situation, press));
    refill(buttons, buttonsOf(situation, press));
  }

  const flip = () => ((turned = !turned), draw());
  const step = (/** @type {number} */ by) => () => field.review(Math.max(field.ply() + by, 0));
  bindKeys({ f: flip, ArrowLeft: step(-1), ArrowRight: step(1) }, signal);
  sitting.onChange = () => (sitting.table.match?.rules === rules ? settle() : reload());
  every(TICK_MS, signal, draw);
  // A puzzle that is left gives its engine's seat back at once.
  signal.addEventListener('abort', () => {
    if (!level || isOver(game) || location.hash.startsWith(`${href(sitting.path)}?`)) return;
    post(sitting.path, { action: 'leave' }, { token: sitting.token }).catch((error) => {
      if (!(error instanceof ApiError)) throw error;
    });
  });
  settle();
  sitting.follow();
  if (query.has('join')) {
    const { invited, you, version } = sitting.table;
    setAddress(sitting.path);
    if (version && invited && you.includes(invited)) press('join');
  }

  const keying = team && moveBox(field.legal, play);
  const switches = h('div.actions', iconButton('flip', gameText('flip'), flip), sound);
  return h(
    'div.play.play-grid',
    h('div.play-head', h('div', h('h1', title), status, opinion), switches),
    field.stage,
    h('div.stack.play-panel', prompt, complaints.node, keying, buttons, remark, field.moves),
  );
}
