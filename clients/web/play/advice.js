/* Hints and evaluations, from the server's engine. */
import { post } from '../lib/api.js';
import { sideName } from '../strings/terms.js';
import { sidesOf, spellings } from './positions.js';
import { t } from './strings.js';

/** @typedef {{position: string, move: string | null, text: string}} Advice */

const ASK_MS = 250;

/** The evaluation as the opening side sees it. @param {string} rules @param {string} mover
 * @param {{score: number, mate_in: number | null}} analysis */
function evaluation(rules, mover, { score, mate_in }) {
  const [first, second] = sidesOf(rules);
  const forFirst = mover === first;
  if (mate_in) return t('mates', { side: sideName(mate_in > 0 === forFirst ? first : second), n: Math.abs(mate_in) });
  const side = sideName(first);
  if (spellings[rules].dice) return t('chance', { side, percent: (100 * (forFirst ? score : 1 - score)).toFixed(1) });
  const lead = (forFirst ? score : -score) / 100;
  return t('lead', { side, score: (lead > 0 ? '+' : '') + lead.toFixed(2) });
}

/** @param {import('../boards/drawings.js').Drawing} drawing
 * @param {{rules: string, position: string, die?: number | null}} question @param {AbortSignal} signal
 * @returns {Promise<Advice>} */
export async function askAdvice(drawing, question, signal) {
  for (;;) {
    const { analysis, side, position } = await post('/play/analysis', question, { signal });
    if (analysis) {
      const best = analysis.move && t('best', { move: drawing.writeMove(analysis.move, position) });
      const text = [best, evaluation(question.rules, side, analysis)].filter(Boolean).join(' · ');
      return { position: question.position, move: analysis.move, text };
    }
    await new Promise((resolve) => setTimeout(resolve, ASK_MS));
  }
}

/** Marks a move on a board. @param {string | null | undefined} move */
export function marksOf(move) {
  return move ? { selected: move.slice(0, 2), targets: [move.slice(2)] } : {};
}
