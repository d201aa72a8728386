/* A move as players say it, 炮二平五 or C2=5, just as the server writes it in a PGN file. */
import { sideOf } from './position.js';

export const RED_NUMERALS = '一二三四五六七八九';
const BLACK_NUMERALS = '１２３４５６７８９';

/** @param {string} move @param {Map<string, string>} pieces Before it. */
function describe(move, pieces) {
  const [from, to] = [move.slice(0, 2), move.slice(2)];
  const code = pieces.get(from) ?? '';
  const kind = code.toLowerCase();
  const red = sideOf(code) === 'red';
  const fileOf = (/** @type {string} */ square) => (red ? 'ihgfedcba' : 'abcdefghi').indexOf(square[0]) + 1;
  const rankOf = (/** @type {string} */ square) => Number(square[1]) * (red ? 1 : -1);
  const advance = rankOf(to) - rankOf(from);

  // Like pieces that share a file, from the mover's right and from the front.
  const alike = [...pieces.keys()].filter((square) => pieces.get(square) === code);
  const stacked = alike
    .filter((square) => alike.some((other) => other !== square && other[0] === square[0]))
    .sort((x, y) => fileOf(x) - fileOf(y) || rankOf(y) - rankOf(x));
  const onFile = 'nrcp'.includes(kind) ? stacked.filter((square) => square[0] === from[0]) : [];

  return {
    kind,
    red,
    file: fileOf(from),
    action: Math.sign(advance) + 1,
    target: from[0] === to[0] ? Math.abs(advance) : fileOf(to),
    place: onFile.indexOf(from) + 1,
    isRear: onFile.at(-1) === from,
    stacked,
    number: stacked.indexOf(from) + 1,
  };
}

/** @param {string} move @param {Map<string, string>} pieces */
export function chineseMove(move, pieces) {
  const { kind, red, file, action, target, place, isRear, stacked, number } = describe(move, pieces);
  const numerals = red ? RED_NUMERALS : BLACK_NUMERALS;
  const piece = (red ? '帅仕相马车炮兵' : '将士象马车炮卒')['kabnrcp'.indexOf(kind)];
  const motion = '退平进'[action] + numerals[target - 1];
  if (!place) return piece + numerals[file - 1] + motion;
  if (stacked.length > 3) return RED_NUMERALS[number - 1] + piece + motion;
  if (place === 1) return `前${piece}${motion}`;
  return `${isRear ? '后' : '中'}${piece}${motion}`;
}

/** @param {string} move @param {Map<string, string>} pieces */
export function wxfMove(move, pieces) {
  const { kind, file, action, target, place, stacked } = describe(move, pieces);
  const letter = 'KAEHRCP'['kabnrcp'.indexOf(kind)];
  const motion = '-=+'[action] + target;
  if (!place) return letter + file + motion;
  if (stacked.length > 2) return `${place}${file}${motion}`;
  return letter + '+-'[place - 1] + motion;
}
