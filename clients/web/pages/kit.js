/* For teams: the libraries, a challenge to a house bot, and a team's own transcripts. The token stays in its field. */
import { allRules, enginesOf, rulesName } from '../games/registry.js';
import { botAddress } from '../lib/addresses.js';
import { ApiError, get, post } from '../lib/api.js';
import { fill, h, patch, useStyles } from '../lib/dom.js';
import { language } from '../lib/i18n.js';
import { href } from '../lib/router.js';
import { t } from '../strings/kit.js';
import { downloadLink, field, notice, pageHeader, scroller, section, table } from '../ui/components.js';
import { matchList } from '../ui/matches.js';
import { refusalText } from '../ui/refusal.js';
import { refusedLine, refusedLineText } from '../ui/refused-line.js';

/** @typedef {import('../ui/refused-line.js').Refusal & {game: number}} Refusal */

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
  return table(
    t('transcripts'),
    [
      { title: t('game'), cell: ({ game }) => h('a', { href: href(`/games/${game}`) }, game), class: 'number' },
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

/** Shows one match with the team's refused lines, and keeps it up to date until it is over. */
class Follower {
  node = h('div.stack');
  turn = 0;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.signal = signal;
  }

  /** @param {unknown} error @param {string} forbidden What a 403 means here. */
  fail(error, forbidden) {
    if (this.signal.aborted) return;
    if (!(error instanceof ApiError)) throw error;
    const words = { 401: t('wrongToken'), 403: forbidden }[error.status] ?? refusalText(error);
    fill(this.node, notice('bad', words));
  }

  /** @param {number} id @param {string} token */
  async follow(id, token) {
    const turn = ++this.turn;
    const options = { token, signal: this.signal };
    /** @type {Map<number, Refusal[]>} */
    const lines = new Map();
    let open = 0; // the games before this one had ended when they were read
    while (turn === this.turn && !this.signal.aborted) {
      try {
        const match = await get(`/matches/${id}`, {}, options);
        for (const game of match.games.slice(open)) {
          const { items } = await get(`/games/${game}/transcript`, {}, options);
          lines.set(game, items.map((/** @type {object} */ item) => ({ ...item, game })));
        }
        open = Math.max(0, match.games.length - 1);
        if (turn !== this.turn) return;
        const below = match.state === 'waiting' ? h('p.muted', t('waiting')) : refusalTable([...lines.values()].flat());
        patch(this.node, matchList([match]), below);
        if (match.ended_at) return;
      } catch (error) {
        if (turn === this.turn) this.fail(error, t('notYours'));
        if (/** @type {ApiError} */ (error).status) return;
      }
      await new Promise((resume) => setTimeout(resume, POLL_MS));
    }
  }
}

/** @param {() => void} act @param {import('../lib/dom.js').Child[]} content */
function form(act, ...content) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    act();
  };
  return h('form.card.padded.inline-form', { onsubmit }, ...content);
}

/** @param {AbortSignal} signal */
function practice(signal) {
  const token = h('input', { type: 'password', required: true, autocomplete: 'off' });
  const engine = h('select');
  const rules = choice(allRules, rulesName, allRules[0]);
  const bestOf = choice(['1', '3', '7', '21'], String, '3');
  const match = h('input', { type: 'number', min: 1, required: true });
  const follower = new Follower(signal);

  function offerEngines() {
    fill(engine, options(enginesOf(rules.value), t, engine.value || 'greedy'));
  }
  rules.addEventListener('change', offerEngines);
  offerEngines();

  /** @param {boolean} replace */
  async function challenge(replace) {
    const body = { engine: engine.value, rules: rules.value, best_of: Number(bestOf.value), replace };
    follower.turn++;
    try {
      match.value = (await post('/challenges', body, { token: token.value.trim(), signal })).id;
      showMatch();
    } catch (error) {
      const again = h('button.button', { type: 'button', onclick: () => challenge(true) }, t('replace'));
      if (/** @type {ApiError} */ (error).status !== 409 || replace) follower.fail(error, t('wrongToken'));
      else fill(follower.node, notice('plain', t('unfinished')), h('div.actions', again));
    }
  }

  function showMatch() {
    follower.node.replaceChildren();
    if (token.reportValidity()) follower.follow(Number(match.value), token.value.trim());
  }

  const fields = [field(t('engine'), engine), field(t('rules'), rules), field(t('bestOf'), bestOf)];
  const button = h('button.button.primary', t('challenge'));
  const start = form(() => challenge(false), field(t('token'), token), fields, button);
  const lookUp = form(showMatch, field(t('match'), match), h('button.button', t('show')));
  return [
    section(t('practice'), h('div.stack', h('p.muted', t('practiceHint')), start)),
    section(t('transcripts'), h('div.stack', lookUp, follower.node)),
  ];
}

/** @param {import('../lib/router.js').PageRequest} request */
export default async function kitPage({ signal, setTitle }) {
  const [addresses] = await Promise.all([get('/addresses', {}, { signal }), useStyles('styles/kit.css')]);
  setTitle(t('title'));
  const { host, port, tls } = botAddress(addresses, location.hostname);
  const settings = [`SERVER=${host}:${port}`, `TOKEN=${t('yourToken')}`, ...(tls ? ['TLS=1'] : [])];
  const variables = h('pre', h('code', settings.map((setting) => `export ARBITER_${setting}`).join('\n')));
  const tunnel = tls && h('p.muted', t('tlsHint'));
  return h(
    'div.page.kit',
    pageHeader(t('title'), h('p.muted', t('lead'))),
    section(t('libraries'), h('div.stack', h('p.muted', t('librariesHint')), libraries())),
    section(
      t('start'),
      h('div.stack', h('p.muted', t('startHint')), h('div.card', scroller(t('start'), variables)), tunnel),
    ),
    practice(signal),
    section(h('a', { href: `api/v1?lang=${language()}` }, t('reference')), h('p.muted', t('referenceHint'))),
  );
}
