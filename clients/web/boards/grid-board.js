/* A board of squares in rows. It shows what it is told, and reports the squares that a person chooses. */
import { fill, set, svg } from '../lib/dom.js';
import { t } from '../strings/game.js';
import { takeInput } from './grid-input.js';

/**
 * @typedef {object} Drawing
 * @property {string[][]} rows The squares' names as they lie, from the top left.
 * @property {number} margin Around the squares, each of which is 100 units wide and high.
 * @property {number} markRadius Of the corners of the marks on squares: 0 fills the square, 50 is a circle.
 * @property {(flipped: boolean) => SVGElement[]} drawGround With the top left square's centre at 0, 0.
 * @property {(position: string) => Map<string, string>} readPieces A code for each square that is taken.
 * @property {(code: string) => SVGElement[]} drawPiece Around 0, 0.
 * @property {(code: string) => string} namePiece
 */

/** @typedef {import('../games/types.js').OnSquare} OnSquare */

const CELL = 100;
const SLIDE_MS = 160;
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** @param {string} selector @param {number} size @param {number} rx */
function tile(selector, size, rx) {
  return svg(selector, { x: -size / 2, y: -size / 2, width: size, height: size, rx });
}

/** @param {Drawing} drawing
 * @param {OnSquare} [onSquare] Makes the board take input: a click or tap, both ends of a drag, or
 * the arrow keys and Enter.
 * @returns {import('../games/types.js').Board} */
export function createGridBoard(drawing, onSquare) {
  const { rows, margin } = drawing;
  const columns = rows[0].length;
  const [width, height] = [columns, rows.length].map((count) => count * CELL + 2 * margin);
  const [ground, under, pieces, over, inputs] = [0, 1, 2, 3, 4].map(() => svg('g'));
  const corner = -CELL / 2 - margin;
  const node = svg(
    'svg.board',
    { viewBox: `${corner} ${corner} ${width} ${height}`, role: onSquare ? 'group' : 'img', 'aria-label': t('board') },
    svg('g', { 'aria-hidden': 'true', lang: 'zh-CN' }, ground, under, pieces, over),
    inputs,
  );
  /** @type {string[]} As they lie now, from the top left. */
  let squares = [];
  /** @type {boolean | undefined} */
  let isFlipped;
  /** @type {Map<string, SVGElement>} */
  const standing = new Map();

  /** @param {string} square */
  function centre(square) {
    const index = squares.indexOf(square);
    return [(index % columns) * CELL, Math.floor(index / columns) * CELL];
  }

  /** @param {string} square @param {SVGElement} part */
  function at(square, part) {
    set(part, { transform: `translate(${centre(square)})`, 'data-square': square });
    return part;
  }

  /** @param {boolean} flipped */
  function layOut(flipped) {
    isFlipped = flipped;
    squares = flipped ? rows.flat().reverse() : rows.flat();
    fill(ground, drawing.drawGround(flipped));
    for (const [square, piece] of standing) at(square, piece);
    if (!onSquare) return;
    fill(inputs, squares.map((square) => at(square, tile('rect.input', CELL - 4, 0))));
    for (const input of inputs.children) input.setAttribute('role', 'button');
    inputs.firstElementChild?.setAttribute('tabindex', '0');
  }

  /** Pieces that stay are not touched. @param {Map<string, string>} wanted */
  function placePieces(wanted) {
    for (const [square, piece] of standing) {
      if (wanted.get(square) === piece.dataset.piece) continue;
      piece.remove();
      standing.delete(square);
    }
    for (const [square, code] of wanted) {
      if (standing.has(square)) continue;
      const body = svg('g', svg('title', drawing.namePiece(code)), drawing.drawPiece(code));
      standing.set(square, pieces.appendChild(at(square, svg('g.piece', { 'data-piece': code }, body))));
    }
    for (const [i, input] of [...inputs.children].entries()) {
      const code = wanted.get(squares[i]);
      input.setAttribute('aria-label', code ? `${squares[i]} ${drawing.namePiece(code)}` : squares[i]);
    }
  }

  /** @param {string} from @param {string} to */
  function animateMove(from, to) {
    const [dx, dy] = centre(from).map((start, axis) => start - centre(to)[axis]);
    const frames = { transform: [`translate(${dx}px, ${dy}px)`, 'none'] };
    standing.get(to)?.firstElementChild?.animate(frames, { duration: SLIDE_MS, easing: 'ease-out' });
  }

  /** A ring where a move ends, and a line from where it begins. @param {string[]} path */
  function proposal(path) {
    const [from, to] = [path[0], path[path.length - 1]];
    const line = svg('path.proposed', { d: `M${centre(from)}L${centre(to)}` });
    return [line, at(to, svg('circle.proposed', { r: 44 }))];
  }

  /** @param {import('../games/types.js').View} view */
  function show({ position, flipped = false, check, selected, ...marked }) {
    const { lastTurn = [], slide = [], movable = [], targets = [], proposed = [] } = marked;
    if (flipped !== isFlipped) layOut(flipped);
    placePieces(position ? drawing.readPieces(position) : new Map());
    const radius = drawing.markRadius;
    // A round mark is larger than its square, so that it shows around a piece.
    const mark = (/** @type {string} */ selector, /** @type {number} */ excess) =>
      radius ? tile(selector, CELL + excess, radius + excess / 2) : tile(selector, CELL, 0);
    fill(
      under,
      lastTurn.map((square) => at(square, mark('rect.last-move', 6))),
      movable.map((square) => at(square, tile('rect.movable', CELL - 6, radius || 6))),
      check && at(check, mark('rect.check', 14)),
      selected && at(selected, mark('rect.selected', 16)),
    );
    const target = (/** @type {string} */ square) =>
      at(square, standing.has(square) ? svg('circle.target.taken', { r: 44 }) : svg('circle.target', { r: 13 }));
    fill(over, targets.map(target), proposed.length > 0 && proposal(proposed));
    if (slide.length === 2 && !reducedMotion.matches) animateMove(slide[0], slide[1]);
  }

  /** Carries a square's piece by so many pixels, if it is the selected one.
   * @param {string} square @param {number} dx @param {number} dy */
  function carry(square, dx, dy) {
    const piece = standing.get(square);
    const scale = under.querySelector(`.selected[data-square="${square}"]`) ? width / node.clientWidth : 0;
    if (piece && scale && piece.nextSibling) pieces.append(piece);
    piece?.firstElementChild?.setAttribute('transform', `translate(${dx * scale} ${dy * scale})`);
  }

  if (onSquare) takeInput({ inputs, columns, hasPiece: (square) => standing.has(square), carry }, onSquare);
  return { node, show, ratio: width / height };
}
