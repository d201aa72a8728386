/* The matches of every event and of none, and a new single match. */
import { get, list } from '../lib/api.js';
import { h, patch } from '../lib/dom.js';
import { follow } from '../lib/follow.js';
import { go } from '../lib/router.js';
import { pageHeader } from '../ui/components.js';
import { emptyState } from '../ui/states.js';
import { WAITS_MS, readWaits } from '../ui/waiting.js';
import { organiserPage } from './page.js';
import { defaultsReader, followChoices, showDefaults, typedIn } from './defaults.js';
import { actButton, ask, fieldGrid, numberField, onAct, teamField } from './forms.js';
import { matchLines } from './match-lines.js';
import { adminPost } from './session.js';
import { fitToGame, furtherSettings, mainSettings, settingDefaults, withPlainPosition } from './settings.js';
import { t } from './strings.js';

const MOST_SHOWN = 100;

const open = (/** @type {number} */ id) => go(`/organiser/matches/${id}`);

/** @param {AbortSignal} signal */
function findMatch(signal) {
  const number = numberField('number', { required: true, 'data-least': 1 });
  ask(t('findMatch'), '', number, async (values) => open((await get(`/matches/${values.number}`, {}, { signal })).id));
}

/** @param {string[]} teams @param {import('./settings.js').Rules[]} games @param {AbortSignal} signal */
function newMatch(teams, games, signal) {
  const fields = [fieldGrid(teamField('a', teams), teamField('b', teams), mainSettings()), furtherSettings()];
  const create = async (/** @type {import('./forms.js').Values} */ values) =>
    open((await adminPost('/matches', withPlainPosition(values))).id);
  const node = ask(t('newMatch'), t('newMatchHint'), fields, create, () => update());
  const read = defaultsReader(signal);
  const update = followChoices(
    node,
    () => read({ practice: Boolean(typedIn(node, 'practice')) }),
    ({ settings }) => {
      showDefaults(node, settingDefaults(node, settings, games));
      fitToGame(node, settings, games);
    },
  );
  node.dispatchEvent(new Event('change'));
}

export default organiserPage('matches', async ({ signal }) => {
  const content = h('div.stack', { onclick: onAct(handle) });
  const { items: games } = await get('/rules', {}, { signal });
  /** @type {string[]} */
  let teams = [];

  /** @param {'findMatch' | 'newMatch'} act */
  function handle(act) {
    if (act === 'findMatch') findMatch(signal);
    else newMatch(teams, games, signal);
  }

  const read = () =>
    Promise.all([
      list('/matches', { state: 'unfinished', limit: MOST_SHOWN }, { signal }),
      list('/matches', { state: 'finished', order: 'newest', limit: MOST_SHOWN }, { signal }),
      list('/events', {}, { signal }),
      list('/teams', {}, { signal }),
      readWaits({}, signal),
    ]);

  /** @param {Awaited<ReturnType<read>>} replies */
  function draw([unfinished, over, events, all, waits]) {
    teams = all.map((team) => team.name);
    const matches = [...new Map([...unfinished, ...over].map((match) => [match.id, match])).values()];
    const none = h('div.card', emptyState(t('noMatches'), t('noMatchesHint')));
    const actions = [
      matches.length > 0 && actButton('findMatch'),
      teams.length > 1 && actButton('newMatch', { kind: 'primary' }),
    ];
    const header = pageHeader(t('matches'), h('p.muted', t('matchesHint')), actions);
    patch(content, header, matches.length ? matchLines(matches, events, waits) : none);
  }
  await follow(signal, read, draw, { everyMs: WAITS_MS });
  return content;
});
