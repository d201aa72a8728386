/* A screen for the hall: /projector rotates, ?event=ID keeps to one event, and ?match=ID stays on one match. */
import { isSeries } from '../event/series.js';
import { get, seqOf } from '../lib/api.js';
import { h, patch, set, useStyles } from '../lib/dom.js';
import { bindKeys } from '../lib/keys.js';
import { href } from '../lib/router.js';
import { coalesce, every } from '../lib/timers.js';
import { t as common } from '../strings/common.js';
import { t } from '../strings/contest.js';
import { iconButton } from '../ui/components.js';
import { icon } from '../ui/icons.js';
import { readEventOf, scoreText } from '../ui/matches.js';
import { emptyState } from '../ui/states.js';
import { Broadcast } from '../watch/broadcast.js';
import { readOverview } from '../watch/overview.js';
import { boardScenes, eventScenes, resultsScene } from '../watch/scenes.js';
import { boardChooser, createWall, TICK_MS } from '../watch/wall.js';

/** @typedef {import('../watch/scenes.js').Scene} Scene */
/** @typedef {{broadcast: Broadcast, scenes: () => Scene[], start: () => void}} Programme */

const SCENE_SECONDS = 20;
const REFRESH_MS = 500;
const TABLES_MS = 3000;
const IDLE_MS = 3000;

/** @param {string} id @param {AbortSignal} signal @returns {Promise<Programme>} */
async function pinned(id, signal) {
  const first = await get(`/matches/${encodeURIComponent(id)}`, {}, { signal });
  const event = await readEventOf(first, signal);
  const broadcast = new Broadcast({ match: first.id }, signal);
  broadcast.add([first], seqOf(first));
  function scenes() {
    const match = broadcast.matches.get(first.id) ?? first;
    const title = `${match.a}\u2003${scoreText(match)}\u2003${match.b ?? ''}`;
    const noGames = emptyState(t('noGames'), t(match.ended_at ? 'noGamesOver' : 'noGamesHint'));
    return [{ title, detail: event?.name, boards: [match.id], content: match.begun ? undefined : noGames }];
  }
  return { broadcast, scenes, start: () => broadcast.start(seqOf(first), () => {}) };
}

/** A series has no tables, and holds its standings itself.
 * @param {import('../lib/types.js').Contest} event @param {AbortSignal} signal */
async function readStandings(event, signal) {
  if (isSeries(event)) return { event: await get(`/events/${event.id}`, {}, { signal }), items: [] };
  return { event, items: (await get(`/events/${event.id}/tables`, {}, { signal })).items };
}

/** Without an event, it shows those under way, or else the last to have finished.
 * @param {number | null} only @param {AbortSignal} signal @returns {Promise<Programme>} */
async function rotation(only, signal) {
  const { broadcast, events, start } = await readOverview(only, signal);
  const choose = boardChooser(broadcast, Infinity);
  const readTables = () => {
    const running = events().filter(({ id, state }) => (only ? id === only : ['running', 'paused'].includes(state)));
    const shown = running.length ? running : events().filter(({ state }) => state === 'finished').slice(-1);
    return Promise.all(shown.map((event) => readStandings(event, signal)));
  };
  let tables = await readTables();
  const reread = coalesce(TABLES_MS, signal, async () => (tables = await readTables()));
  const scenes = () => [
    ...boardScenes(choose()),
    ...tables.flatMap(({ event, items }) => eventScenes(event, items, broadcast)),
    resultsScene(broadcast, only ? [] : events()),
  ];
  return { broadcast, scenes, start: () => start(reread) };
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.();
}

/** The controls and the pointer go away while nobody is at the machine.
 * @param {HTMLElement} node @param {AbortSignal} signal */
function fadeWhenIdle(node, signal) {
  let lastSeen = performance.now();
  for (const sign of ['pointermove', 'pointerdown', 'keydown'])
    addEventListener(sign, () => (lastSeen = performance.now()), { signal });
  every(TICK_MS, signal, () => node.classList.toggle('idle', performance.now() - lastSeen > IDLE_MS));
}

/** @param {import('../lib/router.js').Visit} visit */
export default async function projectorPage({ query, signal, setTitle }) {
  const match = query.get('match');
  const sceneMs = Math.max(1, Number(query.get('seconds')) || SCENE_SECONDS) * 1000;
  const [{ broadcast, scenes, start }] = await Promise.all([
    match ? pinned(match, signal) : rotation(Number(query.get('event')) || null, signal),
    ...['event', 'board', 'projector'].map((sheet) => useStyles(`styles/${sheet}.css`)),
  ]);
  const wall = createWall(broadcast, { address: (id) => href('/projector', { match: id }) });
  const [heading, content] = [h('div.scene-title'), h('div.scene')];
  const holder = iconButton('pause', t('holdScene'), hold);
  let index = 0;
  let since = performance.now();
  let held = false;

  async function draw() {
    if (!held && performance.now() - since >= sceneMs) step(1);
    const all = scenes();
    index = (index + all.length) % all.length;
    const scene = all[index];
    const dots = all.length > 1 && h('span.dots', all.map((other) => h('i', { class: other === scene && 'current' })));
    await wall.show(scene.boards ?? []);
    set(wall.node, { hidden: Boolean(scene.content), style: { '--boards': scene.boards?.length ?? 1 } });
    content.hidden = !scene.content;
    patch(heading, h('h1.name', scene.title), scene.detail && h('span.name.muted', scene.detail), dots);
    patch(content, scene.content);
  }

  /** @param {number} by */
  function step(by) {
    index += by;
    since = performance.now();
  }

  function hold() {
    held = !held;
    since = performance.now();
    set(holder, { 'aria-pressed': String(held) });
    holder.replaceChildren(icon(held ? 'play' : 'pause'));
  }

  /** @type {Record<string, () => void>} */
  const keys = { ArrowLeft: () => step(-1), ArrowRight: () => step(1), ' ': hold, f: toggleFullScreen };
  bindKeys(keys, signal);
  const controls = h(
    'div.card.remote',
    match
      ? h('a.icon-button', { href: href('/projector') }, t('unpin'))
      : [
          iconButton('back', t('previousScene'), keys.ArrowLeft),
          holder,
          iconButton('forward', t('nextScene'), keys.ArrowRight),
        ],
    iconButton('screen', t('fullScreen'), toggleFullScreen),
    h('a.icon-button', { href: '#/', title: t('leaveProjector'), 'aria-label': t('leaveProjector') }, icon('cross')),
  );

  setTitle(common('projector'));
  await draw();
  signal.throwIfAborted();
  start();
  every(REFRESH_MS, signal, coalesce(TICK_MS, signal, draw));
  every(TICK_MS, signal, wall.paint);
  document.documentElement.classList.add('projecting');
  signal.addEventListener('abort', () => document.documentElement.classList.remove('projecting'));
  const node = h('div.projector', heading, wall.node, content, controls);
  fadeWhenIdle(node, signal);
  return node;
}
