/* What a table says to its visitor, and which buttons it offers. Each is a function of the situation alone. */
import { editorAddress } from '../game/editor-address.js';
import { resultText } from '../game/result.js';
import { download } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { durationText } from '../lib/format.js';
import { href } from '../lib/router.js';
import { t as gameText } from '../strings/game.js';
import { sideName, stateName } from '../strings/terms.js';
import { downloadLink, field, notice } from '../ui/components.js';
import { frameAt } from '../watch/game.js';
import { button } from './parts.js';
import { spellings } from './positions.js';
import { t } from './strings.js';

/**
 * @typedef {object} Situation
 * @property {import('./types.js').Table} table
 * @property {import('../lib/types.js').Game} game
 * @property {string[]} sides The visitor's.
 * @property {string | undefined} unready The one of them that is to get ready.
 * @property {boolean} arranging
 * @property {number} ply
 * @property {boolean} over
 * @property {boolean} reviewing
 * @property {boolean} resigning
 * @property {boolean} mayHint
 * @property {string} extension
 * @property {string | undefined} invitation
 * @property {{left: number, solved: boolean, failed: boolean, hasNext: boolean} | null} puzzle
 */
/** @typedef {(deed: string) => void} Press */

/** @param {Situation} situation */
const isInvited = ({ table }) => table.version > 0 && table.invited !== null && table.you.includes(table.invited);

/** @param {Situation} situation */
export function statusOf(situation) {
  const { table, game, sides, unready, arranging, ply, over, puzzle } = situation;
  if (puzzle?.solved) return t('solved');
  if (puzzle?.failed) return t('failed');
  if (over) return resultText(game);
  if (table.invited) return t(isInvited(situation) ? 'invited' : table.you.length ? 'awaitFriend' : 'awaitPlayers');
  if (game.state === 'paused') return stateName('paused');
  if (unready) return arranging ? t('arrange', { side: sideName(unready) }) : table.team ? t('pressReady') : '…';
  const frame = frameAt(game, ply);
  if (!frame?.next) return t(game.id && sides.length ? 'awaitReady' : 'awaitPlayers');
  const mine = sides.length === 1 && sides[0] === frame.next.side;
  const yours = puzzle && puzzle.left < Infinity ? t('movesLeft', { n: puzzle.left }) : t('yourTurn');
  const status = mine ? yours : t('toMove', { side: sideName(frame.next.side) });
  return frame.check ? t('check', { status }) : status;
}

/** On plain http:// there is no navigator.clipboard. @param {number | null} id @param {string} invite */
function invitationBox(id, invite) {
  const box = h('input', { readonly: true, value: new URL(href(`/play/${id}`, { invite }), location.href).href });
  const copy = () => (box.select(), document.execCommand('copy'));
  const local = /^(localhost|127\.|\[::1)/.test(location.hostname);
  return [field(t('invitation'), box, local ? t('localLink') : undefined), button(t('copy'), copy, 'primary')];
}

/** What needs an answer before play goes on. @param {Situation} situation @param {Press} press */
export function promptOf(situation, press) {
  const { table, unready, arranging, over, reviewing, resigning, invitation } = situation;
  const { offer, you } = table;
  const ask = (/** @type {string} */ question, /** @type {HTMLElement[]} */ ...answers) =>
    h('div.notice.question', { role: 'alert' }, h('p', question), h('div.actions', answers));
  const does = (/** @type {string} */ deed) => () => press(deed);
  if (isInvited(situation)) return button(t('join'), does('join'), 'primary');
  if (table.invited && table.version && invitation) return invitationBox(table.id, invitation);
  if (resigning && !over)
    return ask(t('sure'), button(t('resign'), does('resign'), 'danger'), button(t('keepPlaying'), does('askResign')));
  if (offer && you.includes(offer.by)) return notice('plain', t('offered'));
  if (offer && you.length) {
    const answers = [button(t('accept'), does(offer.action), 'primary'), button(t('decline'), does('decline'))];
    return ask(t(`${offer.action}Asked`), ...answers);
  }
  if (table.rematch && you.length) return ask(t('rematchAsked'), button(t('accept'), does('follow'), 'primary'));
  const ready = button(t('ready'), does('ready'), 'primary');
  if (arranging) return h('div.deeds', button(t('shuffle'), does('shuffle')), ready);
  if (unready && table.team) return ready;
  if (reviewing) return button(t('toPresent'), does('present'));
  return null;
}

/** @param {Situation} situation */
export function remarkOf({ table, sides }) {
  if (!table.team) return table.you.length || sides.length ? '' : t('watching');
  const allowance = table.allowance_ms ? t('allowance', { time: durationText(table.allowance_ms) }) : '';
  return table.version ? allowance : t('awaitMatch');
}

/** @param {Situation} situation @param {Press} press */
function afterwards({ table, game, ply, puzzle, extension }, press) {
  const frame = game.initial;
  if (puzzle)
    return [
      puzzle.solved && puzzle.hasNext && button(t('nextLevel'), () => press('nextLevel'), 'primary'),
      button(t('again'), () => press('again')),
      h('a.button', { href: href('/play/puzzles') }, t('puzzles')),
    ];
  return [
    !table.team && table.you.length > 0 && !table.rematch && button(t('rematch'), () => press('rematch'), 'primary'),
    !table.team && h('a.button', { href: href('/play') }, t('newGame')),
    frame && h('a.button', { href: href(`/games/${game.id}`) }, t('review')),
    frame && h('a.button', { href: editorAddress(game, ply) }, gameText('analyse')),
    frame && downloadLink(download(`/games/${game.id}.${extension}`), t('record')),
  ];
}

/** @param {Situation} situation @param {Press} press */
export function buttonsOf(situation, press) {
  const { table, game, sides, over, puzzle, mayHint } = situation;
  if (over) return afterwards(situation, press);
  const deed = (/** @type {Parameters<typeof t>[0]} */ label, enabled = true, name = String(label)) =>
    h('button.button', { disabled: !enabled, onclick: () => press(name) }, t(label));
  const playing = game.state === 'playing' && sides.length > 0;
  if (!playing) return [!table.team && table.you.length > 0 && deed('leave')];
  if (table.team) return [deed('resign', true, 'askResign')];
  const opens = sides.includes(game.initial?.next?.side ?? '');
  return [
    deed('take_back', game.moves.length > (opens ? 0 : 1)),
    (table.people.length < 2 || sides.length > 1) && deed('hint', mayHint),
    table.people.length > 1 && spellings[game.rules].draws && deed('draw'),
    puzzle ? deed('again') : deed('resign', true, 'askResign'),
  ];
}
