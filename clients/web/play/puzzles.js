import { ApiError, get } from '../lib/api.js';
import { h, useStyles } from '../lib/dom.js';
import { reload } from '../lib/router.js';
import { field, section } from '../ui/components.js';
import { icon } from '../ui/icons.js';
import { createErrorBox } from './controls.js';
import { playPage } from './page.js';
import {
  defaultPuzzleRules, isSolved, keepOwnPuzzles, loadPuzzleSet, puzzlesAddress, puzzlesFrom, startPuzzle,
} from './puzzle-levels.js';
import { t } from './strings.js';

/** @typedef {import('./puzzle-levels.js').PuzzleSet} PuzzleSet */

/** @param {PuzzleSet} set @param {import('./puzzle-levels.js').Source} source
 * @param {import('../games/types.js').Puzzle[]} puzzles */
function levels(set, source, puzzles) {
  const groups = [...new Set(puzzles.map(({ moves }) => moves))].map((n) => {
    const { node, attempt } = createErrorBox();
    const buttons = puzzles.map((puzzle, i) => {
      if (puzzle.moves !== n) return null;
      const solved = isSolved(puzzle);
      const label = t('level', { n: i + 1 }) + (solved ? `: ${t('solved')}` : '');
      const onclick = () => attempt(() => startPuzzle(set, source, i + 1, puzzle));
      const attributes = { class: solved && 'solved', 'aria-label': label, onclick };
      return h('button.button', attributes, i + 1, solved && icon('check'));
    });
    const title = n ? set.text('winIn', { n }) : set.text('win');
    return h('div.stack.level-group', h('h3', title), node, h('div.levels', buttons));
  });
  const progress = t('progress', { n: puzzles.filter(isSolved).length, all: puzzles.length });
  return puzzles.length > 0 && h('div.stack', h('p.muted', progress), groups);
}

/** @param {PuzzleSet} set */
function loader(set) {
  const { node, attempt } = createErrorBox();
  const input = h('input', { type: 'file', onchange: () => attempt(load) });
  async function load() {
    const file = input.files?.[0];
    if (!file) return;
    await keepOwnPuzzles(set, file);
    reload();
  }
  return h('div.stack', field(set.text('load'), input, set.text('fileHint')), node);
}

/** @param {import('../lib/router.js').PageRequest} request */
export default async function puzzlesPage({ query, signal, setTitle }) {
  const set = await loadPuzzleSet(query.get('rules') ?? defaultPuzzleRules);
  if (!set) throw new ApiError(404, 'not_found', '');
  const [terms, builtIn, own] = await Promise.all([
    get('/play', {}, { signal }),
    puzzlesFrom(set, 'level'),
    puzzlesFrom(set, 'own'),
    useStyles('play/play.css'),
  ]);
  setTitle(set.title);
  return playPage(puzzlesAddress(set.rules), terms, () =>
    h(
      'div.columns',
      section(set.title, levels(set, 'level', builtIn)),
      section(set.text('own'), h('div.stack', loader(set), levels(set, 'own', own))),
    ),
  );
}
