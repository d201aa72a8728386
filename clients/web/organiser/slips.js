/* One slip of paper for each team, with all that its bot needs to connect. */
import { botAddress, hallAddress, isLoopback, siteAddress } from '../lib/addresses.js';
import { post } from '../lib/api.js';
import { fill, h, patch } from '../lib/dom.js';
import { follow } from '../lib/follow.js';
import { reload } from '../lib/router.js';
import { facts, field, notice, pageHeader } from '../ui/components.js';
import { confirmed } from '../ui/confirm.js';
import { fileChooser } from '../ui/file-chooser.js';
import { icon } from '../ui/icons.js';
import { emptyState } from '../ui/states.js';
import { refusal } from './forms.js';
import { addressWarning, readServer } from './hall.js';
import { organiserPage, printButton } from './page.js';
import { saveFile } from './save-file.js';
import { adminGet, remember, session } from './session.js';
import { keepSlips, sortTokens } from './slip-keeping.js';
import { t } from './slip-strings.js';
import { readTokenFile } from './token-file.js';

/** @typedef {import('../lib/addresses.js').Server} Server */

/** @param {import('./session.js').Slip} team @param {string} address @param {Server} server */
function slip({ name, school, token }, address, server) {
  const { host, port, tls } = botAddress(server, address);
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
      row(t('watchAt'), siteAddress(server, address)),
    ),
    h('small', t('slipAdvice')),
  );
}

async function forget() {
  if (!(await confirmed(t('forgetWarning'), t('forget')))) return;
  remember({ slips: [] });
  reload();
}

/** @param {import('./session.js').Slip[]} slips */
async function saveTokens(slips) {
  const tokens = slips.map(({ token }) => token);
  const file = await post('/teams/tokens.xlsx', { tokens }, { token: session.token, asFile: true });
  saveFile(file, 'tokens.xlsx');
}

/** Nothing if there are no names. @param {string} why @param {string[]} names */
function leftOut(why, names) {
  return names.length > 0 && notice('bad', h('p', why), facts(...names.map((each) => h('bdi', each))));
}

/** Takes a token file, and says which of its rows give no slip.
 * @param {AbortSignal} signal @param {() => void} onKept */
function fileOpener(signal, onKept) {
  const outcome = h('div.stack.outcome');

  /** @param {{target: HTMLInputElement}} event */
  async function onchange({ target: input }) {
    const chosen = input.files?.[0];
    if (!chosen) return;
    const rows = await readTokenFile(chosen).catch(() => null);
    input.value = '';
    if (!rows) return fill(outcome, notice('bad', h('p', t('damagedTokenFile'))));
    if (!rows.length) return fill(outcome, notice('bad', h('p', t('notTokenFile'), ' ', h('code', 'name,token'))));
    try {
      const { slips, outdated } = sortTokens(rows, (await adminGet('/checkin', signal)).teams);
      keepSlips(slips);
      fill(outcome, leftOut(t('outdatedInFile'), outdated));
      onKept();
    } catch (error) {
      fill(outcome, refusal(error));
    }
  }
  const chooser = field(t('tokenFile'), fileChooser({ accept: '.xlsx,.csv', onchange }), t('tokenFileHint'));
  return h('div.stack', h('div.card.padded', chooser), outcome);
}

/** @param {AbortSignal} signal */
async function readSlips(signal) {
  const [server, { teams }] = await Promise.all([readServer(signal), adminGet('/checkin', signal)]);
  return { server, ...sortTokens(session.slips, teams) };
}

export default organiserPage('slips', async ({ signal }) => {
  const address = h('input', { list: 'addresses', oninput: drawSheet });
  const addressField = h('div.fields', field(t('addressOnSlips'), address));
  const [header, notes, sheet] = [h('div.stack'), h('div.stack.outcome'), h('div.slips')];
  const [saveFailure, doubt] = [h('div.outcome'), h('div.outcome')];
  const choices = h('datalist', { id: 'addresses' });
  /** @type {Awaited<ReturnType<typeof readSlips>>} */
  let present;

  function drawSheet() {
    const typed = address.value.trim();
    patch(doubt, present.slips.length > 0 && addressWarning(present.server, typed));
    patch(sheet, present.slips.map((team) => slip(team, typed, present.server)));
  }

  function save() {
    fill(saveFailure);
    saveTokens(present.slips).catch((error) => fill(saveFailure, refusal(error)));
  }

  /** @param {typeof present} read */
  function draw(read) {
    const { server, slips, outdated } = (present = read);
    const known = server.addresses;
    // This stays the field's value until the organiser types another.
    address.defaultValue = hallAddress(known);
    addressField.hidden = !slips.length || Boolean(server.public_bots && server.public_site);
    const done = h('button.button.danger', { type: 'button', onclick: forget }, t('forget'));
    const saveButton = h('button.button', { type: 'button', onclick: save }, icon('download'), t('saveTokens'));
    const isLocal = slips.length > 0 && !server.public_bots && isLoopback(address.defaultValue);
    patch(
      header,
      slips.length
        ? pageHeader(t('slips'), h('p.muted', t('slipsHint')), [done, saveButton, printButton()])
        : [pageHeader(t('slips')), h('div.card', emptyState(t('noSlips'), t('noSlipsHint')))],
    );
    patch(
      notes,
      leftOut(t('replaced'), outdated),
      isLocal && known.length > 0 && notice('plain', h('p', t('loopback'), ' ', h('code', '--listen 0.0.0.0'))),
      isLocal && !known.length && notice('bad', h('p', t('noNetwork'))),
    );
    patch(choices, known.map((each) => h('option', { value: each })));
    drawSheet();
  }

  const refresh = await follow(signal, () => readSlips(signal), draw, { ignores: (kind) => kind !== 'ruling' });
  const top = [header, saveFailure, fileOpener(signal, refresh), notes, addressField, choices, doubt];
  return h('div.stack', h('div.stack.no-print', top), sheet);
});
