/* The matches of every event and of none, and a new single match. */
import { list } from '../lib/api.js';
import { h, patch } from '../lib/dom.js';
import { follow } from '../lib/follow.js';
import { go } from '../lib/router.js';
import { pageHeader } from '../ui/components.js';
import { emptyState } from '../ui/states.js';
import { organiserPage } from './page.js';
import { actButton, ask, fieldGrid, numberField, onAct, teamField } from './forms.js';
import { matchLines } from './match-lines.js';
import { adminPost } from './session.js';
import { furtherSettings, mainSettings } from './settings.js';
import { t } from './strings.js';

const MOST_SHOWN = 100;

export default organiserPage('matches', async ({ signal }) => {
  const content = h('div');
  /** @type {string[]} */
  let teams = [];
  const read = () =>
    Promise.all([
      list('/matches', { state: 'unfinished', limit: MOST_SHOWN }, { signal }),
      list('/matches', { state: 'finished', order: 'newest', limit: MOST_SHOWN }, { signal }),
      list('/events', {}, { signal }),
      list('/teams', {}, { signal }),
    ]);
  await follow(signal, read, ([open, over, events, all]) => {
    teams = all.map((team) => team.name);
    const matches = [...new Map([...open, ...over].map((match) => [match.id, match])).values()];
    const none = h('div.card', emptyState(t('noMatches'), t('noMatchesHint')));
    patch(content, matches.length ? matchLines(matches, events) : none);
  });

  const open = (/** @type {number} */ id) => go(`/organiser/matches/${id}`);
  const onclick = onAct((what) => {
    if (what === 'findMatch') return ask(t(what), '', numberField('number', { required: true }), (v) => open(v.number));
    const fields = [fieldGrid(teamField('a', teams), teamField('b', teams), mainSettings()), furtherSettings()];
    ask(t(what), t('newMatchHint'), fields, async (values) => open((await adminPost('/matches', values)).id));
  });
  const actions = [actButton('findMatch'), actButton('newMatch', { kind: 'primary' })];
  return h('div.stack', { onclick }, pageHeader(t('matches'), h('p.muted', t('matchesHint')), actions), content);
});
