/* Replays a record file from the visitor's own computer. */
import { dropped, openRecord } from '../game/dropped.js';
import { createViewer } from '../game/viewer.js';
import { allRules, definitionOf, loadUi, rulesName } from '../games/registry.js';
import { ApiError, post } from '../lib/api.js';
import { h, useStyles } from '../lib/dom.js';
import { go } from '../lib/router.js';
import { t as common } from '../strings/common.js';
import { t } from '../strings/game.js';
import { facts, field, notice, pageHeader } from '../ui/components.js';
import { refusalText } from '../ui/refusal.js';
import { emptyState } from '../ui/states.js';

/** @typedef {import('../lib/types.js').Game} Game */

/** @type {WeakMap<File, Game[]>} */
const alreadyRead = new WeakMap();

/** @param {string} label */
function chooser(label) {
  const input = h('input', { type: 'file', hidden: true, onchange: () => openRecord(input.files?.[0]) });
  return h('span', input, h('button.button.primary', { onclick: () => input.click() }, label));
}

/** @param {import('../lib/dom.js').Child} [problem] */
function invitation(problem) {
  const formats = allRules.flatMap((rules) => definitionOf(rules).recordExtension?.toUpperCase() ?? []);
  const title = t('dropTitle', { formats: [...new Set(formats)].sort().join(t('or')) });
  const zone = h('div.drop-zone', emptyState(title, t('dropHint'), chooser(t('chooseFile'))));
  return h('div.page', pageHeader(common('replay')), problem, zone);
}

/** @param {Game[]} games @param {Game} shown */
function gamePicker(games, shown) {
  const options = games.map((game) => {
    const names = Object.values(game.players).map((player) => player ?? '?');
    return h('option', { value: game.number, selected: game === shown }, `${game.number}. ${names.join(' – ')}`);
  });
  const select = h('select', { id: 'game', onchange: () => go('/replay', { game: select.value }) }, options);
  return field(t('gameInFile'), select);
}

/** @param {import('../lib/router.js').PageRequest} request */
export default async function replayPage({ query, signal, setTitle }) {
  const { file } = dropped;
  setTitle(file?.name ?? common('replay'));
  await useStyles('styles/game.css');
  if (!file) return invitation();
  try {
    if (!alreadyRead.has(file))
      alreadyRead.set(file, (await post('/records', file, { query: { positions: true }, signal })).games);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    dropped.file = null;
    return invitation(notice('bad', h('b', t('fileRefused', { file: file.name })), h('p', refusalText(error))));
  }

  const games = alreadyRead.get(file) ?? [];
  const game = games[Number(query.get('game')) - 1] ?? games[0];
  const viewer = createViewer(game, await loadUi(game.rules), { signal, ply: '0' });
  const heading = h('header', h('h1', file.name), facts(rulesName(game.rules), ...Object.values(game.record ?? {})));
  const aside = h('div.stack.aside', games.length > 1 && gamePicker(games, game), chooser(t('otherFile')));
  return h('div.game', heading, viewer.board, viewer.panel, aside);
}
