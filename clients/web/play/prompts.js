/* What a match's page says to its visitor, and which buttons it offers. Each is a function of the situation alone. */
import { editorAddress } from '../game/editor-address.js';
import { resultText } from '../game/result.js';
import { definitionOf, sideName } from '../games/registry.js';
import { download } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { durationText } from '../lib/format.js';
import { href } from '../lib/router.js';
import { t as gameText } from '../strings/game.js';
import { stateName } from '../strings/terms.js';
import { downloadLink, field, notice } from '../ui/components.js';
import { frameAt, moverOf } from '../watch/game.js';
import { button } from './controls.js';
import { puzzlesAddress } from './puzzle-levels.js';
import { t } from './strings.js';

/**
 * @typedef {object} Situation
 * @property {import('./types.js').Snapshot} snapshot
 * @property {import('../lib/types.js').Game} game
 * @property {string[]} sides The visitor's.
 * @property {string | undefined} unready The one of them that is to get ready.
 * @property {import('../games/types.js').Arrangement | null} arrangement
 * @property {number} ply
 * @property {boolean} over
 * @property {boolean} reviewing
 * @property {boolean} resigning
 * @property {boolean} hasHints Whether the game has an engine that gives them.
 * @property {boolean} mayHint
 * @property {string | undefined} invitation
 * @property {PuzzleState | null} puzzle
 */
/** @typedef {import('./puzzle-levels.js').Progress & {set: import('./puzzle-levels.js').PuzzleSet,
 *   hasNext: boolean}} PuzzleState */
/** @typedef {(action: string) => void} Press */

/** @param {Pick<Situation, 'snapshot'>} situation */
export function isInvited({ snapshot }) {
  const isOpen = snapshot.version > 0;
  return isOpen && snapshot.invited !== null && snapshot.you.includes(snapshot.invited);
}

/** @param {Situation} situation */
export function statusOf(situation) {
  const { snapshot, game, sides, unready, arrangement, ply, over, puzzle } = situation;
  if (puzzle?.solved) return t('solved');
  if (puzzle?.failed) return puzzle.set.text('failed');
  if (over) return resultText(game);
  if (isInvited(situation)) return t('invited');
  if (snapshot.invited) return t(snapshot.you.length ? 'awaitFriend' : 'awaitPlayers');
  if (game.state === 'paused') return stateName('paused');
  if (arrangement) return arrangement.instruction();
  if (unready) return snapshot.team ? t('pressReady') : '…';
  const frame = frameAt(game, ply);
  if (!frame?.next) return t(game.id && sides.length ? 'awaitReady' : 'awaitPlayers');
  const mine = sides.length === 1 && sides[0] === frame.next.side;
  const yours = puzzle && puzzle.left < Infinity ? puzzle.set.text('movesLeft', { n: puzzle.left }) : t('yourTurn');
  const status = mine ? yours : t('toMove', { side: sideName(game.rules, frame.next.side) });
  return frame.check ? t('check', { status }) : status;
}

/** On plain http:// there is no navigator.clipboard. @param {number | null} id @param {string} invite */
function invitationBox(id, invite) {
  const box = h('input', { readonly: true, value: new URL(href(`/play/${id}`, { invite }), location.href).href });
  function copy() {
    box.select();
    document.execCommand('copy');
  }
  const local = /^(localhost|127\.|\[::1)/.test(location.hostname);
  return [field(t('invitation'), box, local ? t('localLink') : undefined), button(t('copy'), copy, 'primary')];
}

/** What needs an answer before play goes on. @param {Situation} situation @param {Press} press */
export function promptOf(situation, press) {
  const { snapshot, unready, arrangement, over, reviewing, resigning, invitation } = situation;
  const { offer, you } = snapshot;
  const ask = (/** @type {string} */ question, /** @type {HTMLElement[]} */ ...answers) =>
    h('div.notice.question', { role: 'alert' }, h('p', question), h('div.actions', answers));
  const does = (/** @type {string} */ action) => () => press(action);
  if (isInvited(situation)) return button(t('join'), does('join'), 'primary');
  if (snapshot.invited && snapshot.version && invitation) return invitationBox(snapshot.id, invitation);
  if (resigning && !over)
    return ask(t('sure'), button(t('resign'), does('resign'), 'danger'), button(t('keepPlaying'), does('askResign')));
  if (offer && you.includes(offer.by)) return notice('plain', t('offered'));
  if (offer && you.length) {
    const answers = [button(t('accept'), does(offer.action), 'primary'), button(t('decline'), does('decline'))];
    return ask(t(`${offer.action}Asked`), ...answers);
  }
  if (snapshot.rematch && you.length)
    return ask(t('rematchAsked'), button(t('accept'), does('follow'), 'primary'));
  const ready = button(t('ready'), does('ready'), 'primary');
  if (arrangement) return h('div.play-actions', button(t('shuffle'), does('shuffle')), ready);
  if (unready && snapshot.team) return ready;
  if (reviewing) return button(t('toPresent'), does('present'));
  return null;
}

/** @param {Situation} situation */
export function remarkOf({ snapshot, sides }) {
  if (!snapshot.team) return snapshot.you.length || sides.length ? '' : t('watching');
  const allowance = snapshot.allowance_ms ? t('allowance', { time: durationText(snapshot.allowance_ms) }) : '';
  return snapshot.version ? allowance : t('awaitMatch');
}

/** @param {Situation} situation @param {Press} press */
function afterwards({ snapshot, game, ply, puzzle }, press) {
  const extension = definitionOf(game.rules).recordExtension;
  const frame = game.initial;
  if (puzzle)
    return [
      puzzle.solved && puzzle.hasNext && button(t('nextLevel'), () => press('nextLevel'), 'primary'),
      button(t('again'), () => press('again')),
      h('a.button', { href: puzzlesAddress(game.rules) }, puzzle.set.title),
    ];
  const mayRematch = !snapshot.team && snapshot.you.length > 0 && !snapshot.rematch;
  return [
    mayRematch && button(t('rematch'), () => press('rematch'), 'primary'),
    !snapshot.team && h('a.button', { href: href('/play') }, t('newGame')),
    frame && h('a.button', { href: href(`/games/${game.id}`) }, t('review')),
    frame && h('a.button', { href: editorAddress(game, ply) }, gameText('analyse')),
    frame && extension && downloadLink(download(`/games/${game.id}.${extension}`), t('record')),
  ];
}

/** @param {Situation} situation @param {Press} press */
export function buttonsOf(situation, press) {
  const { snapshot, game, sides, over, puzzle, hasHints, mayHint } = situation;
  if (over) return afterwards(situation, press);
  const action = (/** @type {Parameters<typeof t>[0]} */ label, enabled = true, name = String(label)) =>
    h('button.button', { disabled: !enabled, onclick: () => press(name) }, t(label));
  const playing = game.state === 'playing' && sides.length > 0;
  if (!playing) return [!snapshot.team && snapshot.you.length > 0 && action('leave')];
  if (snapshot.team) return [action('resign', true, 'askResign')];
  const hasMoved = game.moves.some(({ ply }) => sides.includes(moverOf(game, ply)));
  const againstFriend = snapshot.people.length > 1 && sides.length === 1;
  return [
    action('take_back', hasMoved),
    hasHints && !againstFriend && action('hint', mayHint),
    snapshot.people.length > 1 && definitionOf(game.rules).canDraw && action('draw'),
    puzzle ? action('again') : action('resign', true, 'askResign'),
  ];
}
