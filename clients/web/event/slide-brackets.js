/* A knockout for a projector. */
import { h } from '../lib/dom.js';
import { drawBrackets } from './bracket.js';
import { championLine, championNotes } from './champion.js';
import { signLegend } from './marks.js';

const MOST_ROWS = 8;

/** A slide for each tree, with the match for third place, the winner and all that explains them. Rounds that are over
 * give way to the later ones. There is none while a tree cannot fit.
 * @param {import('../lib/types.js').Contest} event @param {import('../lib/types.js').Table[]} tables
 * @param {import('./fixtures.js').Current[]} fixtures Those of one knockout.
 * @returns {{title: string, node: HTMLElement}[]} */
export function slideBrackets(event, tables, fixtures) {
  const notes = championNotes(event, tables);
  // The notes need the room of a row.
  const mostRows = notes.length ? MOST_ROWS - 1 : MOST_ROWS;
  const trees = drawBrackets(fixtures, { winner: championLine(event), mostRows });
  if (trees.some(({ rows }) => rows > mostRows)) return [];
  return trees.map(({ title, node }, i) => {
    return { title, node: h('div.slide-bracket', node, i === 0 && notes, signLegend(fixtures)) };
  });
}
