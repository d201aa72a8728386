/* For teams: the libraries, challenges, and a team's own transcripts. The token stays in its field. */
import { allRules, enginesOf, rulesName } from '../games/registry.js';
import { botAddress, teamsHost } from '../lib/addresses.js';
import { ApiError, get, post } from '../lib/api.js';
import { fill, h, patch, useStyles } from '../lib/dom.js';
import { follow } from '../lib/follow.js';
import { halfWidthWithoutSpaces } from '../lib/half-width.js';
import { language } from '../lib/i18n.js';
import { href } from '../lib/router.js';
import { every } from '../lib/timers.js';
import { t } from '../strings/kit.js';
import { sentences } from '../strings/sentences/challenges.js';
import { withCode } from '../ui/code.js';
import { downloadLink, field, notice, pageHeader, scroller, section, table } from '../ui/components.js';
import { guideLinks } from '../ui/guide-links.js';
import { matchList } from '../ui/matches.js';
import { refusalText } from '../ui/refusal.js';
import { refusedLine, refusedLineText } from '../ui/refused-line.js';
import { teamChallenges } from '../ui/team-challenges.js';

/** @typedef {import('../ui/refused-line.js').Refusal & {game: number}} Refusal */

/** No stream tells of a refused line. */
const POLL_MS = 1000;

function libraries() {
  const sources = 'example.cpp clients/c/arbiter.c rules/*.c rules/*/*.c';
  const rows = [
    ['Python', 'arbiter-python.zip', 'python3 example.py'],
    ['Java', 'arbiter-java.zip', 'javac Arbiter.java Example.java && java Example'],
    ['C#', 'arbiter-csharp.zip', 'mcs Example.cs Arbiter.cs && mono Example.exe'],
    ['C', 'arbiter-c.zip', 'gcc example.c arbiter.c -o bot && ./bot'],
    [t('withRules'), 'arbiter-cpp.zip', `gcc -O2 -I. ${sources} -lstdc++ -o bot && ./bot`],
  ];
  return table(
    t('libraries'),
    [
      { title: t('language'), cell: (row) => row[0], class: 'strong' },
      { title: t('file'), cell: (row) => downloadLink(`kit/${row[1]}`, row[1]) },
      { title: t('command'), cell: (row) => h('code', row[2]), class: 'prose' },
    ],
    rows,
  );
}

/** @param {Refusal[]} refusals */
function refusalTable(refusals) {
  if (!refusals.length) return h('p.muted', t('noRefusals'));
  const gameLink = (/** @type {Refusal} */ { game }) => h('a', { href: href(`/games/${game}`) }, t('gameId', { game }));
  return table(
    t('transcripts'),
    [
      { title: t('game'), cell: gameLink, class: 'number' },
      { title: t('sent'), cell: refusedLine, class: 'prose' },
      { title: t('why'), cell: refusedLineText, class: 'prose' },
    ],
    refusals,
  );
}

/** @param {string[]} values @param {(value: any) => string} label @param {string} chosen */
function options(values, label, chosen) {
  return values.map((value) => h('option', { value, selected: value === chosen }, label(value)));
}

/** @param {string[]} values @param {(value: any) => string} label @param {string} chosen */
function choice(values, label, chosen) {
  return h('select', options(values, label, chosen));
}

/** @typedef {{id: number, token: string, ended: Map<number, Refusal[]>}} Asked `ended` holds the lines of the games
 * that will get no more. */

/** @param {Asked} asked @param {AbortSignal} signal */
async function readMatch({ id, token, ended }, signal) {
  const match = await get(`/matches/${id}`, {}, { token, signal });
  /** @type {Refusal[]} */
  const refusals = [];
  for (const game of match.games) {
    const lines = ended.get(game) ?? (await get(`/games/${game}/transcript`, {}, { token, signal })).items;
    if (game !== match.games.at(-1)) ended.set(game, lines);
    refusals.push(...lines.map((/** @type {Refusal} */ line) => ({ ...line, game })));
  }
  return { match, refusals };
}

/** @param {ApiError} error */
const refusal = (error) => notice('bad', refusalText(error, { sentences }));

/** Keeps one match, with the team's refused lines, up to date in `node`. Resolves to a function that chooses the match,
 * or with null leaves the node to the caller. @param {HTMLElement} node @param {AbortSignal} signal */
async function followMatch(node, signal) {
  /** @type {Asked | null} */
  let asked = null;
  let isPlaying = false;

  async function read() {
    const of = asked;
    try {
      return { of, found: of && (await readMatch(of, signal)) };
    } catch (error) {
      if (!(error instanceof ApiError) || error.isPassing()) throw error;
      return { of, error };
    }
  }
  const refresh = await follow(signal, read, ({ of, found, error }) => {
    if (of !== asked) return;
    isPlaying = found?.match.state === 'playing';
    if (error) patch(node, refusal(error));
    if (!found) return;
    const { match, refusals } = found;
    patch(node, matchList([match]), match.state === 'waiting' ? h('p.muted', t('waiting')) : refusalTable(refusals));
  });
  every(POLL_MS, signal, () => isPlaying && !document.hidden && refresh());

  return (/** @type {{id: number, token: string} | null} */ choice) => {
    asked = choice && { ...choice, ended: new Map() };
    isPlaying = false;
    fill(node);
    refresh();
  };
}

/** @param {() => void} act @param {import('../lib/dom.js').Child[]} content */
function form(act, ...content) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    act();
  };
  return h('form.card.padded.inline-form', { onsubmit, novalidate: true }, ...content);
}

/** @param {AbortSignal} signal */
async function practice(signal) {
  const token = h('input', { type: 'password', autocomplete: 'off' });
  const typedToken = () => halfWidthWithoutSpaces(token.value);
  const engine = h('select');
  const rules = choice(allRules, rulesName, allRules[0]);
  const bestOf = choice(['1', '3', '7', '21'], String, '3');
  const settings = () => ({ rules: rules.value, best_of: Number(bestOf.value) });
  const match = h('input', { type: 'number', min: 1, required: true });
  const [outcome, shown] = [h('div.stack'), h('div.stack')];
  const chooseMatch = await followMatch(shown, signal);

  function offerEngines() {
    fill(engine, options(enginesOf(rules.value), t, engine.value || 'greedy'));
  }
  rules.addEventListener('change', offerEngines);
  offerEngines();

  /** @param {boolean} replace */
  async function challenge(replace) {
    const body = { engine: engine.value, ...settings(), replace };
    fill(outcome);
    try {
      match.value = (await post('/challenges', body, { token: typedToken(), signal })).id;
      showMatch();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const again = h('button.button', { type: 'button', onclick: () => challenge(true) }, t('replace'));
      fill(outcome, refusal(error), error.id === 'last_challenge_not_over' && h('div.actions', again));
    }
  }

  function showMatch() {
    const { valid } = match.validity;
    chooseMatch(valid ? { id: Number(match.value), token: typedToken() } : null);
    if (!valid) fill(shown, notice('bad', t('numberNeeded')));
  }

  const fields = [field(t('engine'), engine), field(t('rules'), rules), field(t('bestOf'), bestOf)];
  const button = h('button.button.primary', t('challenge'));
  const start = form(() => challenge(false), field(t('token'), token), fields, button);
  const lookUp = form(showMatch, field(t('match'), match), h('button.button', t('show')));
  return [
    section(t('practice'), h('div.stack', h('p.muted', t('practiceHint')), start, outcome)),
    await teamChallenges(typedToken, settings, signal),
    section(t('transcripts'), h('div.stack', lookUp, shown)),
  ];
}

/** @param {Parameters<typeof botAddress>[0]} addresses */
function howToStart(addresses) {
  const { host, port, tls } = botAddress(addresses, teamsHost(addresses));
  const settings = [`SERVER=${host}:${port}`, `TOKEN=${t('yourToken')}`, ...(tls ? ['TLS=1'] : [])];
  const variables = h('pre', h('code', settings.map((setting) => `export ARBITER_${setting}`).join('\n')));
  const hint = h('p.muted', withCode(t('startHint')));
  const isOfHall = !addresses.public_bots && teamsHost(addresses) !== location.hostname;
  return [
    hint,
    h('div.card', scroller(t('start'), variables)),
    tls && h('p.muted', t('tlsHint')),
    isOfHall && h('p.muted', withCode(t('hallHint'))),
  ];
}

/** Nothing, unless the server has the zip. @param {{file: string, bytes: number | null}} zip
 * @param {Parameters<typeof botAddress>[0]} addresses */
function forWindows({ file, bytes }, addresses) {
  if (bytes === null) return null;
  const { host, port, tls } = botAddress(addresses, teamsHost(addresses));
  const bridge = `.\\arbiter-bot bridge --server ${host}:${port} --token ${t('yourToken')} --dialect json`;
  const rows = [
    [t('check'), '.\\arbiter-bot check -- py example.py'],
    [t('duel'), '.\\arbiter duel "py example.py" "arbiter-bot play --engine greedy" --clock 10s'],
    ...(tls ? [] : [[t('bridge'), `${bridge} -- .\\engine.exe`]]), // arbiter-bot has no TLS
  ];
  const commands = table(
    t('firstCommands'),
    [
      { title: t('purpose'), cell: (row) => row[0], class: 'strong' },
      { title: t('firstCommands'), cell: (row) => h('code', row[1]), class: 'prose' },
    ],
    rows,
  );
  const link = downloadLink(`kit/${file}`, t('downloadZip', { size: (bytes / 2 ** 20).toFixed(1) }));
  const hint = h('p.muted', withCode(t('windowsHint')));
  return section(t('windows'), h('div.stack', h('div.actions', link), hint, commands));
}

/** @param {import('../lib/router.js').PageRequest} request */
export default async function kitPage({ signal, setTitle }) {
  const [start, windows] = [h('div.stack'), h('div.windows')];
  const read = () => Promise.all([get('/addresses', {}, { signal }), get('/windows-zip', {}, { signal })]);
  const followed = follow(signal, read, ([addresses, zip]) => {
    patch(start, howToStart(addresses));
    patch(windows, forWindows(zip, addresses));
  });
  await Promise.all([followed, useStyles('styles/kit.css')]);
  setTitle(t('title'));
  return h(
    'div.page.kit',
    pageHeader(t('title'), h('p.muted', t('lead')), guideLinks('teams', 'protocol')),
    section(t('libraries'), h('div.stack', h('p.muted', t('librariesHint')), libraries())),
    section(t('start'), start),
    await practice(signal),
    windows,
    section(h('a', { href: `api/v1?lang=${language()}` }, t('reference')), h('p.muted', t('referenceHint'))),
  );
}
