/* Says that a reply with new tokens never came, and offers to issue them again. */
import { h } from '../lib/dom.js';
import { go, reload } from '../lib/router.js';
import { facts, notice } from '../ui/components.js';
import { ask, textField } from './forms.js';
import { adminPost, remember } from './session.js';
import { obtainSlips } from './slip-keeping.js';
import { t } from './slip-strings.js';

/** @typedef {import('./slip-keeping.js').CheckedTeam} CheckedTeam */

/** @param {CheckedTeam[]} teams */
function issueAgain(teams) {
  const waiting = [...teams];
  const why = textField('why', { required: true, value: t('lostWhy') });
  ask(t('issueAgain'), t('issueAgainHint', { n: teams.length }), why, async (values) => {
    // If this is cut short, the next try goes on with the rest.
    for (; waiting.length > 0; waiting.shift())
      await obtainSlips([waiting[0]], async () => [await adminPost(`/teams/${waiting[0].id}/token`, values)]);
    go('/organiser/slips');
  });
}

function dismiss() {
  remember({ awaited: [] });
  reload();
}

/** Nothing if there are none. @param {CheckedTeam[]} teams */
export function lostTokensNotice(teams) {
  const actions = h(
    'div.actions',
    h('button.button.primary', { type: 'button', onclick: () => issueAgain(teams) }, t('issueAgain')),
    h('button.button', { type: 'button', onclick: dismiss }, t('dismiss')),
  );
  const names = facts(...teams.map(({ name }) => h('bdi', name)));
  return teams.length > 0 && notice('bad', h('div.stack', h('p', t('lost')), names, actions));
}
