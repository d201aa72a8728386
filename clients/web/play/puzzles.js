import { ApiError } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { field, notice, section } from '../ui/components.js';
import { fileChooser } from '../ui/file-chooser.js';
import { icon } from '../ui/icons.js';
import { createErrorBox } from './controls.js';
import { playPage } from './page.js';
import {
  defaultPuzzleRules, isSolved, keepOwnPuzzles, loadPuzzleSet, puzzlesAddress, puzzlesFrom, startPuzzle,
} from './puzzle-levels.js';
import { t } from './strings.js';
import { guarded } from './tap-guard.js';

/** @typedef {import('./puzzle-levels.js').PuzzleSet} PuzzleSet */

const FAULTS_LISTED = 10;

/** @param {PuzzleSet} set @param {import('./puzzle-levels.js').Source} source
 * @param {import('../games/types.js').Puzzle[]} puzzles */
function levels(set, source, puzzles) {
  const groups = [...new Set(puzzles.map(({ moves }) => moves))].map((n) => {
    const { node, attempt } = createErrorBox();
    const buttons = puzzles.map((puzzle, i) => {
      if (puzzle.moves !== n) return null;
      const solved = isSolved(puzzle);
      const label = t('level', { n: i + 1 }) + (solved ? `: ${t('solved')}` : '');
      const onclick = guarded(() => attempt(() => startPuzzle(set, source, i + 1, puzzle)));
      const attributes = { class: solved && 'solved', 'aria-label': label, onclick };
      return h('button.button', attributes, i + 1, solved && icon('check'));
    });
    const title = n ? set.text('winIn', { n }) : set.text('win');
    return h('div.stack.level-group', h('h3', title), node, h('div.levels', buttons));
  });
  const progress = t('progress', { n: puzzles.filter(isSolved).length, all: puzzles.length });
  return puzzles.length > 0 && h('div.stack', h('p.muted', progress), groups);
}

/** @param {Awaited<ReturnType<typeof keepOwnPuzzles>>} outcome */
function loadingReport({ kept, faults, unread }) {
  const listed = faults.slice(0, FAULTS_LISTED).map(({ place, fault }) => h('p', t('faultAt', { place }), fault));
  const more = faults.length - listed.length + unread;
  return [
    notice(kept ? 'good' : 'plain', kept ? t('puzzlesLoaded', { n: kept }) : t('noPuzzlesLoaded')),
    listed.length + more > 0 && notice('bad', listed, more > 0 && h('p', t('moreLeftOut', { n: more }))),
  ];
}

/** @param {PuzzleSet} set */
async function ownPuzzles(set) {
  const { node, attempt } = createErrorBox();
  const list = h('div.stack');
  const draw = async () => fill(list, levels(set, 'own', await puzzlesFrom(set, 'own')));

  /** @param {HTMLInputElement} input */
  async function load(input) {
    const file = input.files?.[0];
    if (!file) return;
    fill(node, notice('plain', t('checkingPuzzles')));
    // Emptied, it takes the same file again once that has been mended.
    const outcome = await keepOwnPuzzles(set, file).finally(() => (input.value = ''));
    fill(node, loadingReport(outcome));
    await draw();
  }

  const chooser = fileChooser({ onchange: (/** @type {any} */ { target }) => attempt(() => load(target)) });
  await draw();
  return h('div.stack', field(set.text('load'), chooser, set.text('fileHint')), node, list);
}

/** @param {import('../lib/router.js').PageRequest} request */
export default async function puzzlesPage({ query, signal, setTitle }) {
  const set = await loadPuzzleSet(query.get('rules') ?? defaultPuzzleRules);
  if (!set) throw new ApiError(404, 'not_found', '');
  const [builtIn, own] = await Promise.all([puzzlesFrom(set, 'level'), ownPuzzles(set)]);
  setTitle(set.title);
  const content = h('div.columns', section(set.title, levels(set, 'level', builtIn)), section(set.text('own'), own));
  return playPage(puzzlesAddress(set.rules), content, signal);
}
