/* One slip of paper for each team, with all that its bot needs to connect. */
import { botAddress } from '../lib/addresses.js';
import { fill, h } from '../lib/dom.js';
import { reload } from '../lib/router.js';
import { field, notice, pageHeader } from '../ui/components.js';
import { emptyState } from '../ui/states.js';
import { deskPage, printButton } from './desk.js';
import { look, remember, session } from './session.js';
import { t } from './strings.js';

/** @param {import('./session.js').Slip} team @param {string} address
 * @param {import('../lib/addresses.js').Addresses & {http_port: number}} server */
function slip({ name, school, token }, address, server) {
  const own = address.includes(':') ? `[${address}]` : address;
  const { host, port, tls } = botAddress(server, own);
  const row = (/** @type {string} */ label, /** @type {string | number} */ value) => [h('dt', label), h('dd', value)];
  return h(
    'article.slip',
    h('h2', h('bdi', name)),
    h('p.muted', h('bdi', school)),
    h(
      'dl',
      row(t('address'), host),
      row(t('port'), tls ? `${port} (TLS)` : port),
      [h('dt', t('teamToken')), h('dd.token', token)],
      row(t('watchAt'), server.public_site ?? `http://${own}:${server.http_port}/`),
    ),
    h('small', t('slipAdvice')),
  );
}

function forget() {
  if (!confirm(t('forgetWarning'))) return;
  remember({ slips: [] });
  reload();
}

export default deskPage('slips', async ({ signal }) => {
  if (!session.slips.length)
    return h('div.stack', pageHeader(t('slips')), h('div.card', emptyState(t('noSlips'), t('noSlipsHint'))));
  const [machine, addresses] = await Promise.all([look('/server', signal), look('/addresses', signal)]);
  const server = { ...machine, ...addresses };
  /** @type {string[]} */
  const known = server.addresses;
  const value = known.includes(location.hostname) || !known.length ? location.hostname : known[0];
  const address = h('input', { value, list: 'addresses', oninput: draw });
  const sheet = h('div.slips');
  function draw() {
    fill(sheet, session.slips.map((team) => slip(team, address.value.trim(), server)));
  }
  draw();
  const done = h('button.button.danger', { type: 'button', onclick: forget }, t('forget'));
  const top = h(
    'div.stack.no-print',
    pageHeader(t('slips'), h('p.muted', t('slipsHint')), [done, printButton()]),
    !server.public_bots && /^(127\.|::1$|localhost$)/.test(known[0]) && notice('plain', t('loopback')),
    !(server.public_bots && server.public_site) && h('div.fields', field(t('addressOnSlips'), address)),
    h('datalist', { id: 'addresses' }, known.map((each) => h('option', { value: each }))),
  );
  return h('div.stack', top, sheet);
});
