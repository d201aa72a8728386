import { get } from '../lib/api.js';
import { h, useStyles } from '../lib/dom.js';
import { reload } from '../lib/router.js';
import { field, section } from '../ui/components.js';
import { icon } from '../ui/icons.js';
import { isSolved, loadPuzzles, puzzlesOn, startPuzzle } from './levels.js';
import { createComplaints, playPage } from './parts.js';
import { t } from './strings.js';

/** @param {import('./levels.js').Shelf} shelf @param {import('./levels.js').Puzzle[]} puzzles */
function levels(shelf, puzzles) {
  const groups = [...new Set(puzzles.map(({ moves }) => moves))].map((n) => {
    const { node, attempt } = createComplaints();
    const buttons = puzzles.map((puzzle, i) => {
      if (puzzle.moves !== n) return null;
      const solved = isSolved(puzzle);
      const label = t('level', { n: i + 1 }) + (solved ? `: ${t('solved')}` : '');
      const onclick = () => attempt(() => startPuzzle(shelf, i + 1, puzzle));
      const attributes = { class: solved && 'solved', 'aria-label': label, onclick };
      return h('button.button', attributes, i + 1, solved && icon('check'));
    });
    return h('div.stack.level-group', h('h3', n ? t('mateIn', { n }) : t('mate')), node, h('div.levels', buttons));
  });
  const progress = t('progress', { n: puzzles.filter(isSolved).length, all: puzzles.length });
  return puzzles.length > 0 && h('div.stack', h('p.muted', progress), groups);
}

function loader() {
  const { node, attempt } = createComplaints();
  const load = () => attempt(async () => input.files?.[0] && (await loadPuzzles(input.files[0]), reload()));
  const input = h('input', { type: 'file', onchange: load });
  return h('div.stack', field(t('loadPuzzles'), input, t('fileHint')), node);
}

/** @param {import('../lib/router.js').Visit} visit */
export default async function puzzlesPage({ signal, setTitle }) {
  const [terms, ours, own] = await Promise.all([
    get('/play', {}, { signal }),
    puzzlesOn('level'),
    puzzlesOn('own'),
    useStyles('play/play.css'),
  ]);
  setTitle(t('puzzles'));
  return playPage('puzzles', terms, () =>
    h(
      'div.columns',
      section(t('puzzles'), levels('level', ours)),
      section(t('ownPuzzles'), h('div.stack', loader(), levels('own', own))),
    ),
  );
}
