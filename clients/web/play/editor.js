/* The position editor. Its address holds the position, so it can be sent on and reloaded. */
import { createBoard } from '../boards/board.js';
import { loadDrawing } from '../boards/drawings.js';
import { ApiError, get } from '../lib/api.js';
import { fill, h, svg, useStyles } from '../lib/dom.js';
import { preference } from '../lib/preferences.js';
import { go, setAddress } from '../lib/router.js';
import { t as gameText } from '../strings/game.js';
import { rulesName, sideName } from '../strings/terms.js';
import { field, iconButton, notice, section } from '../ui/components.js';
import { refusalText } from '../ui/refusal.js';
import { askAdvice, marksOf } from './advice.js';
import { createGameForm } from './new-game.js';
import { button, choice, createComplaints, playPage, refill } from './parts.js';
import { checkPosition, sidesOf, spellings, writePosition } from './positions.js';
import { t } from './strings.js';

const HAND = /** @type {const} */ ('hand');
const ERASE = /** @type {const} */ ('erase');

/** @param {string} rules @param {import('../boards/drawings.js').Drawing} drawing @param {string} tool
 * @param {(tool: string) => void} choose */
function palette(rules, drawing, tool, choose) {
  const attributes = (/** @type {string} */ name) => ({
    'aria-pressed': String(name === tool),
    onclick: () => choose(name),
  });
  const piece = (/** @type {string} */ code) =>
    h(
      'button.tool',
      { ...attributes(code), 'aria-label': drawing.namePiece(code) },
      svg('svg.board', { viewBox: '-50 -50 100 100', 'aria-hidden': 'true' }, drawing.drawPiece(code)),
    );
  const { pieces } = spellings[rules];
  return [
    ...[pieces, pieces.toLowerCase()].map((codes) => h('div.tools', [...codes].map(piece))),
    h('div.actions', [HAND, ERASE].map((name) => h('button.button', attributes(name), t(name)))),
  ];
}

/** @param {import('../lib/router.js').Visit} visit */
export default async function editorPage({ query, signal, setTitle }) {
  const games = Object.keys(spellings);
  const rules = games.find((name) => name === (query.get('rules') ?? preference('rules'))) ?? 'xiangqi';
  const [terms, drawing, usual] = await Promise.all([
    get('/play', {}, { signal }),
    loadDrawing(rules),
    checkPosition(rules),
    useStyles('play/play.css'),
  ]);
  setTitle(t('editor'));
  let pieces = drawing.readPieces(usual.position);
  let side = usual.side;
  let die = query.get('die')?.match(/^[1-6]$/)?.[0] ?? '';
  /** @type {string} */
  let tool = HAND;
  let flipped = false;
  /** @type {string | null} */
  let selected = null;
  /** @type {import('./advice.js').Advice | null} */
  let advice = null;
  let edition = 0;
  /** A piece that cannot stand where it does. A Xiangqi board does not show the name that the server gives its point.
   * @type {string | undefined} */
  let misplaced;

  const board = createBoard(drawing, onSquare);
  const text = h('input.position', { spellcheck: 'false', autocapitalize: 'off', oninput: () => adopt(text.value) });
  const [tools, options, verdict] = [0, 1, 2].map(() => h('div.stack'));
  const opinion = h('p.advice', { role: 'status' });
  const complaints = createComplaints();
  const form = createGameForm(terms, () => ({ rules, position: text.value, side }));
  const written = () => writePosition(rules, drawing.rows, pieces, side);

  /** @param {string} name */
  function chooseTool(name) {
    tool = name === tool ? HAND : name;
    selected = null;
    draw();
  }

  /** @param {string} name */
  function chooseSide(name) {
    side = name;
    edited();
  }

  function draw() {
    const marks = selected ? { selected } : marksOf(advice?.move);
    board.show({ position: written(), flipped, check: misplaced, ...marks });
    refill(tools, palette(rules, drawing, tool, chooseTool));
    /** @type {[string, string][]} */
    const faces = ['', ...'123456'].map((face) => [face, face || t('unrolled')]);
    refill(
      options,
      choice(t('turn'), sidesOf(rules).map((name) => [name, sideName(name)]), side, chooseSide),
      spellings[rules].dice && choice(t('die'), faces, die, (face) => ((die = face), adopt(text.value))),
    );
  }

  /** Shows a text if the server finds it sound, and otherwise says why not. @param {string} position */
  async function adopt(position) {
    const mine = ++edition;
    advice = null;
    fill(opinion);
    setAddress('/play/editor', { rules, position, die: die || null });
    const checked = await checkPosition(rules, position.trim()).catch((error) => {
      if (!(error instanceof ApiError)) throw error;
      return error;
    });
    if (mine !== edition) return;
    if (!(checked instanceof ApiError)) [pieces, side] = [drawing.readPieces(checked.position), checked.side];
    else if (drawing.rows.length === position.split('/').length) pieces = knownPieces(position);
    misplaced = checked instanceof ApiError ? checked.message.match(/ stands on (\w\d)/)?.[1] : undefined;
    const sound = h('p.muted', { role: 'status' }, t('sound'));
    fill(verdict, checked instanceof ApiError ? notice('bad', refusalText(checked)) : sound);
    draw();
  }

  /** What can be drawn of a position that is not sound. @param {string} position */
  function knownPieces(position) {
    const found = [...drawing.readPieces(position)];
    return new Map(found.filter(([, code]) => code && spellings[rules].pieces.includes(code.toUpperCase())));
  }

  /** @param {string} [position] */
  function edited(position = written()) {
    selected = null;
    text.value = position;
    const adopted = adopt(position);
    draw();
    return adopted;
  }

  /** @param {string} square @param {string | undefined} code */
  function put(square, code) {
    if (spellings[rules].unique) pieces = new Map([...pieces].filter(([, other]) => other !== code));
    if (code) pieces.set(square, code);
    else pieces.delete(square);
    edited();
  }

  /** @param {string} square @param {string} [draggedFrom] */
  function onSquare(square, draggedFrom) {
    if (tool !== HAND) {
      if (!draggedFrom) put(square, tool === ERASE || pieces.get(square) === tool ? undefined : tool);
    } else if (selected && selected !== square) {
      const code = pieces.get(selected);
      pieces.delete(selected);
      put(square, code);
    } else {
      selected = selected || draggedFrom || !pieces.has(square) ? null : square;
      draw();
    }
  }

  async function evaluate() {
    const mine = edition;
    fill(opinion, t('thinking'));
    await complaints.attempt(async () => {
      const answer = await askAdvice(drawing, { rules, position: text.value, die: Number(die) || null }, signal);
      if (mine === edition) [advice, selected] = [answer, null];
    });
    fill(opinion, advice?.text);
    draw();
    board.node.scrollIntoView({ block: 'nearest' });
  }

  await edited(query.get('position') ?? usual.position);
  const actions = h(
    'div.actions',
    terms.hints ? button(t('evaluate'), evaluate) : h('p.muted', t('noHints')),
    button(t('usual'), () => edited(usual.position)),
    button(t('clear'), () => (pieces.clear(), edited())),
    iconButton('flip', gameText('flip'), () => ((flipped = !flipped), draw())),
  );
  const game = choice(t('game'), games.map((name) => [name, rulesName(name)]), rules, (name) => {
    go('/play/editor', { rules: name });
  });
  return playPage('editor', terms, () =>
    h(
      'div.play-grid.editor',
      { style: { '--ratio': board.ratio } },
      h('div.play-head', game),
      h('div.stage', board.node),
      h(
        'div.stack.play-panel',
        h('div.card.padded.stack', { role: 'group', 'aria-label': t('pieces') }, tools),
        h('div.card.padded.stack', verdict, opinion, complaints.node, actions, field(t('position'), text), options),
        section(t('playFrom'), h('div.card.padded', form.node)),
      ),
    ),
  );
}
