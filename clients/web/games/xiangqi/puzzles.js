/* Mate puzzles: the site's own, and those in a visitor's PGN or FEN file. */
import { post } from '../../lib/api.js';
import { halfWidth } from '../../lib/half-width.js';
import { strings } from '../../lib/i18n.js';
import { InputError } from '../../lib/input-error.js';
import { readText } from '../../lib/read-text.js';

/** @typedef {import('../types.js').FilePuzzle} FilePuzzle */

const FEN = /^([a-z\d]+\/){9}[a-z\d]+ [a-z]\b/i;
/** A position, and the first of EPD's operations, such as "bm h2e2". */
const WITH_OPERATION = /^(\S+ \S+(?: [\d-]+)*)(?: ((?!moves\b)(?:[a-z]{2}\w*|[a-z]\d)(?: .*)?))?$/i;
/** "3", "3步杀", "mate in 3", "#3", or EPD's "dm 3". */
const LENGTH = /^(?:dm|(?:mate|win)(?: in)?|[m#]|步数|\D*?(?=[\d.]+\s*(?:步|回合)))?[\s:]*(-?\d[\d.]*)(?:$|\s|步|回合)/i;
/** A tag, a numbered move in Chinese, or a file that is no text, whose format the server can name. */
const RECORD = /^\s*(\[\w+[ \]]|\p{Nd}+[.．、][\s.…]*\S\S[进進退平])|\0\0/mu;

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

/** A remark such as "第12局" gives no length. @param {string[]} fields What follows the position. */
function lengthIn(fields) {
  const lengths = fields.map((field) => field.match(LENGTH)?.[1]);
  return lengths.find((length) => length !== undefined);
}

/** @param {string} position @param {string | undefined} length */
function faultOfLine(position, length) {
  if (!FEN.test(position)) return t('notFen');
  return length && !/^[1-9]\d*(\.0+)?$/.test(length) ? t('badLength') : undefined;
}

/** @param {string} text @returns {FilePuzzle[]} */
function readLines(text) {
  return text.split(/\r\n?|\n/).flatMap((line, i) => {
    const [first, ...rest] = line.trim().split(/\s*[\t;；,，]\s*/).map(halfWidth);
    if (!first || first.startsWith('#')) return [];
    const [, position = first, operation = ''] = first.replace(/\s+/g, ' ').match(WITH_OPERATION) ?? [];
    const length = lengthIn([operation, ...rest]);
    const place = t('line', { n: i + 1 });
    return [{ position, moves: Number(length ?? 0), place, fault: faultOfLine(position, length) }];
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
    const puzzles = RECORD.test(text) ? await readRecords(file) : readLines(text);
    if (!puzzles.length) throw new InputError(t('noPuzzles'));
    return puzzles;
  },
};
