/* The organisers' named tokens, and the log of who did what. */
import { list } from '../lib/api.js';
import { h, patch } from '../lib/dom.js';
import { follow } from '../lib/follow.js';
import { dateText } from '../lib/format.js';
import { href } from '../lib/router.js';
import { facts, name, notice, pageHeader, section } from '../ui/components.js';
import { authorName, rulingLog } from '../ui/rulings.js';
import { organiserPage } from './page.js';
import { actButton, ask, onAct, textField, whyField } from './forms.js';
import { adminPost, session } from './session.js';
import { t } from './strings.js';

/** @typedef {{id: number, name: string, issued_by: string, issued_at: string, revoked_at: string | null}} Holder */

const MOST_LOGGED = 200;

/** The server shows it once, so it outlasts a change of language, but not a step to another page.
 * @type {(Holder & {token: string}) | null} */
let justIssued = null;
addEventListener('hashchange', () => location.hash.startsWith(href('/organiser/tokens')) || (justIssued = null));

/** @param {Holder[]} holders */
function issuedNotice(holders) {
  if (!justIssued || holders.find(({ id }) => id === justIssued?.id)?.revoked_at) return null;
  return notice('good', h('p', t('issuedOnce', { name: justIssued.name })), h('p.token', justIssued.token));
}

/** @param {Holder} holder */
function holderLine({ id, name: title, issued_by, issued_at, revoked_at }) {
  const issued = t('issuedBy', { by: authorName(issued_by), at: dateText(issued_at) });
  return h(
    'div.organiser-line.brief',
    h('div', h('b', name(title)), facts(issued, revoked_at && t('revokedAt', { at: dateText(revoked_at) }))),
    h('div.actions', !revoked_at && actButton('revoke', { id, kind: 'danger' })),
  );
}

export default organiserPage('tokens', async ({ signal }) => {
  const [issued, content] = [h('div.outcome'), h('div.columns')];
  /** @type {Holder[]} */
  let holders;
  const read = () =>
    Promise.all([list('/organisers', {}, { signal, token: session.token }), list('/rulings', {}, { signal })]);
  const refresh = await follow(signal, read, ([all, log]) => {
    holders = all;
    patch(issued, issuedNotice(holders));
    const lines = all.length ? h('div.card.lines', all.map(holderLine)) : h('p.card.padded.muted', t('noTokens'));
    const entries = log.length ? rulingLog(log.slice(-MOST_LOGGED)) : h('p.card.padded.muted', t('noLog'));
    patch(content, section(t('namedTokens'), lines), section(t('whoDidWhat'), entries));
  });

  /** @param {import('./forms.js').Values} values */
  async function issue(values) {
    justIssued = await adminPost('/organisers', values);
    patch(issued, issuedNotice(holders));
    await refresh();
  }

  const onclick = onAct((what, id) => {
    const holder = holders.find((each) => each.id === id);
    if (!holder) return ask(t(what), t('issueHint'), textField('name', { required: true }), issue);
    const hint = t('revokeHint', { name: holder.name });
    ask(t(what), hint, whyField(), (why) => adminPost(`/organisers/${id}/revoke`, why).then(refresh));
  });
  const header = pageHeader(t('tokens'), h('p.muted', t('tokensHint')), actButton('issue', { kind: 'primary' }));
  return h('div.stack', { onclick }, header, issued, content);
});
