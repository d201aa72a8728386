/* Mate puzzles: the site's own, and those in a visitor's PGN or FEN file. */
import { post } from '../../lib/api.js';
import { strings } from '../../lib/i18n.js';
import { InputError } from '../../lib/input-error.js';
import { readText } from '../../lib/read-text.js';

/** @typedef {import('../types.js').Puzzle} Puzzle */

const FEN = /^([a-z\d]+\/){9}[a-z\d]+ [a-z]\b/i;
const PGN_TAG = /^\s*\[\w+ /m;

const t = strings({
  winIn: ['Mate in {n}', '{n} 步杀'],
  win: ['Find the mate', '将死对方'],
  movesLeft: ['Your move: mate in {n}', '轮到你走：还剩 {n} 步'],
  failed: ['That does not mate in time', '未能在限定步数内将死'],
  own: ['Your own puzzles', '自己的杀局'],
  load: ['Load a PGN or FEN file', '载入 PGN 或 FEN 文件'],
  fileHint: [
    'A PGN game gives its start and length. A line of a FEN file has a position, then “;” and the number of moves.',
    'PGN 取每局的起始局面和步数。FEN 文件每行一个局面，其后可用制表符或“;”接步数。',
  ],
  badLine: ['Line {n} is not a FEN. Mend it and load the file again.', '第 {n} 行不是 FEN，请修改后重新载入。'],
  noPuzzles: ['This file holds no Xiangqi position. Choose another.', '文件中没有象棋局面，请另选文件。'],
});

/** @param {string} text @returns {Puzzle[]} */
function readLines(text) {
  return text.split('\n').flatMap((raw, i) => {
    const [position, moves] = raw.trim().split(/[\t;]/);
    if (!position || position.startsWith('#')) return [];
    if (!FEN.test(position)) throw new InputError(t('badLine', { n: i + 1 }));
    return [{ position: position.trim(), moves: Number(moves?.match(/\d+/)?.[0] ?? 0) }];
  });
}

/** @param {File} file @returns {Promise<Puzzle[]>} */
async function readRecords(file) {
  /** @type {{games: {rules: string, start: string, moves: unknown[]}[]}} */
  const { games } = await post('/records', file);
  return games
    .filter(({ rules }) => rules === 'xiangqi')
    .map(({ start, moves }) => ({ position: start, moves: Math.ceil(moves.length / 2) }));
}

/** @type {import('../types.js').Puzzles} */
export default {
  engine: 'strong',
  text: t,

  async builtIn() {
    const response = await fetch('games/xiangqi/puzzles.tsv');
    return readLines(await response.text()).sort((one, other) => one.moves - other.moves);
  },

  async readFile(file) {
    const text = await readText(file);
    const puzzles = PGN_TAG.test(text) ? await readRecords(file) : readLines(text);
    if (!puzzles.length) throw new InputError(t('noPuzzles'));
    return puzzles;
  },
};
