/* One slip of paper for each team, with all that its bot needs to connect. */
import { botAddress } from '../lib/addresses.js';
import { list } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { readText } from '../lib/read-text.js';
import { reload } from '../lib/router.js';
import { facts, field, notice, pageHeader } from '../ui/components.js';
import { emptyState } from '../ui/states.js';
import { organiserPage, printButton } from './page.js';
import { refusal } from './forms.js';
import { adminGet, keepSlips, remember, session } from './session.js';
import { t } from './strings.js';
import { matchTokens, readTokenFile } from './token-file.js';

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

/** Takes tokens.csv, and says which of its rows give no slip. @param {() => void} onKept */
function fileOpener(onKept) {
  const outcome = h('div.stack.outcome');
  const input = h('input', { type: 'file', accept: '.csv', onchange: open });
  const leftOut = (/** @type {string} */ why, /** @type {string[]} */ names) =>
    names.length > 0 && notice('bad', h('p', why), facts(...names.map((each) => h('bdi', each))));

  async function open() {
    const chosen = input.files?.[0];
    if (!chosen) return;
    const rows = readTokenFile(await readText(chosen));
    input.value = '';
    if (!rows.length) return fill(outcome, notice('bad', t('notTokenFile')));
    try {
      const [teams, rulings] = await Promise.all(
        ['/teams', '/rulings'].map((path) => list(path, {}, { token: session.token })),
      );
      const { slips, unknown, outdated } = matchTokens(rows, teams, rulings);
      keepSlips(slips);
      fill(outcome, leftOut(t('unknownInFile'), unknown), leftOut(t('outdatedInFile'), outdated));
      onKept();
    } catch (error) {
      fill(outcome, refusal(error));
    }
  }
  return h('div.stack', h('div.card.padded', field(t('tokenFile'), input, t('tokenFileHint'))), outcome);
}

export default organiserPage('slips', async ({ signal }) => {
  const [machine, addresses] = await Promise.all([adminGet('/server', signal), adminGet('/addresses', signal)]);
  const server = { ...machine, ...addresses };
  /** @type {string[]} */
  const known = server.addresses;
  const value = known.includes(location.hostname) || !known.length ? location.hostname : known[0];
  const address = h('input', { value, list: 'addresses', oninput: drawSheet });
  const [top, sheet, opener] = [h('div.stack.no-print'), h('div.slips'), fileOpener(draw)];
  function drawSheet() {
    fill(sheet, session.slips.map((team) => slip(team, address.value.trim(), server)));
  }
  function draw() {
    drawSheet();
    if (!session.slips.length)
      return fill(top, pageHeader(t('slips')), h('div.card', emptyState(t('noSlips'), t('noSlipsHint'))), opener);
    const done = h('button.button.danger', { type: 'button', onclick: forget }, t('forget'));
    fill(
      top,
      pageHeader(t('slips'), h('p.muted', t('slipsHint')), [done, printButton()]),
      opener,
      !server.public_bots && /^(127\.|::1$|localhost$)/.test(known[0]) && notice('plain', t('loopback')),
      !(server.public_bots && server.public_site) && h('div.fields', field(t('addressOnSlips'), address)),
      h('datalist', { id: 'addresses' }, known.map((each) => h('option', { value: each }))),
    );
  }
  draw();
  return h('div.stack', top, sheet);
});
