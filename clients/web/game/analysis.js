/* The house engine's view of a finished game or match: asked for, waited for, and drawn. */
import { sideAttributes, sideMark } from '../boards/sides.js';
import { archive } from '../config.js';
import { sideName, sidesOf } from '../games/registry.js';
import { ApiError, get, post } from '../lib/api.js';
import { fill, h, svg } from '../lib/dom.js';
import { followInBackground } from '../lib/follow.js';
import { every } from '../lib/timers.js';
import { t } from '../strings/analysis.js';
import { name, notice, section } from '../ui/components.js';
import { refusalText } from '../ui/refusal.js';
import { frameAt } from '../watch/game.js';
import { moveNumber } from './turns.js';

/** @typedef {import('../games/types.js').LoadedUi} LoadedUi */
/** @typedef {{ply: number, side: string, red_chance: number, best: string, loss: number,
 *   verdict: string | null}} Review `red_chance` is that of the side that opens, whatever its name. */
/** @typedef {{moves: Review[], loss: Record<string, number>, luck: Record<string, number> | null}} Report */

const POLL_MS = 1000;
const HEIGHT = 100;
const MOST_FAULTS = 6;

/** A change in the chance to win, in signed points. @param {number} chance */
const points = (chance) => {
  const rounded = Math.round(chance * 100);
  if (rounded === 0) return '0';
  return rounded < 0 ? `−${-rounded}` : `+${rounded}`;
};

/** Keeps `node` showing the analysis at `path`. An archive shows only one that was done.
 * @param {HTMLElement} node @param {string} path @param {AbortSignal} signal
 * @param {(reply: any, ask: () => void) => import('../lib/dom.js').Child} draw */
function followAnalysis(node, path, signal, draw) {
  let state = '';
  let shownText = '';

  /** @param {{state: string}} reply */
  function show(reply) {
    state = reply.state;
    const hidden = archive ? state !== 'done' : state === 'off';
    const drawn = h('div', !hidden && draw(reply, ask));
    if (drawn.textContent === shownText) return;
    shownText = drawn.textContent ?? '';
    fill(node, [...drawn.childNodes]);
  }

  async function ask() {
    try {
      show(await post(path, {}, { signal }));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      node.querySelector('.notice')?.remove();
      node.append(notice('bad', refusalText(error)));
    }
  }

  const readSoon = followInBackground(signal, () => get(path, {}, { signal }), show, (kind) => kind !== 'ruling');
  // The queue of analyses is not stored, so no stream tells of it.
  every(POLL_MS, signal, () => state === 'waiting' && readSoon());
}

/** @param {string} rules @param {string} first The side that opens. @param {Review[]} moves
 * @param {(ply: number) => void} seek */
function graph(rules, first, moves, seek) {
  const side = sideName(rules, first);
  const attributes = { ...sideAttributes(rules, first), role: 'img', 'aria-label': t('graph', { side }) };
  const y = (/** @type {Review} */ move) => (1 - move.red_chance) * HEIGHT;
  const line = moves.map((move) => `${move.ply - 0.5},${y(move)}`).join(' ');
  const outline = `0,${HEIGHT} 0,${y(moves[0])} ${line} ${moves.length},${y(moves[moves.length - 1])}`;
  const columns = moves.map(({ ply, red_chance, verdict }) =>
    svg(
      'rect',
      { class: verdict, x: ply - 1, y: 0, width: 1, height: HEIGHT, onclick: () => seek(ply) },
      svg('title', t('point', { n: ply, side, chance: `${Math.round(red_chance * 100)}%` })),
    ),
  );
  return svg(
    'svg.chance-chart',
    { viewBox: `0 0 ${moves.length} ${HEIGHT}`, preserveAspectRatio: 'none', ...attributes },
    svg('polygon', { points: `${outline} ${moves.length},${HEIGHT}` }),
    svg('line', { x1: 0, x2: moves.length, y1: HEIGHT / 2, y2: HEIGHT / 2 }),
    svg('polyline', { points: line }),
    columns,
  );
}

/** @param {import('../lib/types.js').Game} game @param {LoadedUi} ui @param {Report} report
 * @param {(ply: number) => void} seek */
function reportCard(game, ui, report, seek) {
  const total = (/** @type {string} */ side) => {
    const parts = [report.luck && t('luck', { luck: points(report.luck[side]) })];
    parts.push(t('loss', { loss: points(-report.loss[side]) }));
    const figures = h('span.muted', parts.filter(Boolean).join(' · '));
    return h('p.total', sideMark(game.rules, side), name(game.players[side] ?? ''), figures);
  };
  const faults = report.moves
    .filter((move) => move.verdict)
    .map(({ ply, side, verdict, loss, best }) => {
      const before = frameAt(game, ply - 1)?.position ?? '';
      const [move, better] = [game.moves[ply - 1].move, best].map((each) => ui.writeMove(each, before));
      const text = t('fault', { n: moveNumber(game, ply), move, loss: points(-loss), best: better });
      const label = h('b', t(/** @type {'mistake'} */ (verdict)));
      const mark = sideMark(game.rules, side);
      return h('li', h('button.fault', { onclick: () => seek(ply) }, mark, label, h('span', text)));
    });
  const [first, second] = sidesOf(game);
  const list = h('ul.faults', faults);
  return h(
    'div.card.padded.stack',
    total(first),
    graph(game.rules, first, report.moves, seek),
    total(second),
    h('small.muted', t('units')),
    faults.length > MOST_FAULTS ? h('details', h('summary', t('faults', { n: faults.length })), list) : list,
  );
}

/** For a game that is over. @param {HTMLElement} node @param {import('../lib/types.js').Game} game
 * @param {LoadedUi} ui @param {AbortSignal} signal @param {(ply: number) => void} seek */
export function showGameAnalysis(node, game, ui, signal, seek) {
  followAnalysis(node, `/games/${game.id}/analysis`, signal, ({ state, analysis }, ask) => {
    const offer =
      state === 'waiting'
        ? h('p.muted', { role: 'status' }, t('waiting'))
        : [h('p.muted', t('offer')), h('div.actions', h('button.button', { onclick: ask }, t('ask')))];
    const card = analysis ? reportCard(game, ui, analysis, seek) : h('div.card.padded.stack', offer);
    return section(t('analysis'), card);
  });
}

/** For a match of a game with dice that is over. @param {HTMLElement} node @param {number} id
 * @param {AbortSignal} signal */
export function showMatchLuck(node, id, signal) {
  followAnalysis(node, `/matches/${id}/analysis`, signal, ({ state, games, adjusted_score: score }, ask) => {
    const [a, b] = (score ?? []).map((/** @type {number} */ games) => games.toFixed(1));
    if (score) return [h('b', t('adjusted', { a, b })), h('small', t('estimate'))];
    if (state === 'waiting') return h('small', { role: 'status' }, t('waiting'));
    return games > 0 && h('button.button', { onclick: ask }, t('askLuck'));
  });
}
