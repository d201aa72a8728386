/* Mate puzzles: the site's own, and those in a visitor's PGN or FEN file. */
import { post } from '../../lib/api.js';
import { halfWidth } from '../../lib/half-width.js';
import { strings } from '../../lib/i18n.js';
import { InputError } from '../../lib/input-error.js';
import { readText } from '../../lib/read-text.js';

/** @typedef {import('../types.js').FilePuzzle} FilePuzzle */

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
  line: ['Line {n}', '第 {n} 行'],
  game: ['Game {n}', '第 {n} 局'],
  notFen: ['This is not a FEN.', '这不是 FEN。'],
  badLength: ['The number of moves must be a whole number from 1.', '步数须是从 1 起的整数。'],
  noMate: ['Its moves do not end in a mate by the side that moves first.', '着法没有走到先走一方将死对方。'],
  noPuzzles: ['This file holds no Xiangqi position. Choose another.', '文件中没有象棋局面，请另选文件。'],
});

/** @param {string} position @param {string} length */
function faultOfLine(position, length) {
  if (!FEN.test(position)) return t('notFen');
  return length && !/^[^\d.-]*[1-9]\d*(?![\d.])/.test(length) ? t('badLength') : undefined;
}

/** @param {string} text @returns {FilePuzzle[]} */
function readLines(text) {
  return text.split('\n').flatMap((line, i) => {
    const [position, length = ''] = line.trim().split(/\s*[\t;；]\s*/).map(halfWidth);
    if (!position || position.startsWith('#')) return [];
    const moves = Number(length.match(/\d+/)?.[0] ?? 0);
    return [{ position, moves, place: t('line', { n: i + 1 }), fault: faultOfLine(position, length) }];
  });
}

/** A game without moves may be won in any number. @param {File} file @returns {Promise<FilePuzzle[]>} */
async function readRecords(file) {
  /** @type {{games: {rules: string, start: string, moves: unknown[], reason: string | null}[]}} */
  const { games } = await post('/records', file);
  return games.flatMap(({ rules, start, moves, reason }, i) => {
    if (rules !== 'xiangqi') return [];
    const mates = moves.length % 2 === 1 && (reason === 'checkmate' || reason === 'stalemate');
    const fault = moves.length > 0 && !mates ? t('noMate') : undefined;
    return [{ position: start, moves: Math.ceil(moves.length / 2), place: t('game', { n: i + 1 }), fault }];
  });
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
