/* On the page of a match that operators play: the link to its table. */
import { fill, h } from '../lib/dom.js';
import { strings } from '../lib/i18n.js';
import { href } from '../lib/router.js';
import { section } from '../ui/components.js';
import { refusal } from './forms.js';
import { readSecretLink, secretLinkHandout } from './secret-link.js';
import { adminPost } from './session.js';

const t = strings({
  table: ['Table for two operators', '操作员对局台'],
  newLink: ['Get a link for another screen', '生成链接，在其他屏幕打开'],
  openHere: ['Open on this screen', '在本屏幕打开'],
  replaces: ['Either one ends the earlier link, and the game goes on.', '两者都会使旧链接失效，对局不受影响。'],
  shownOnce: [
    'It is shown only now. Whoever has it can move for both sides.',
    '此链接只显示这一次，持有者可为双方走棋。',
  ],
});

/** @param {number} match @param {AbortSignal} signal */
async function newHandout(match, signal) {
  const { secret } = await adminPost(`/matches/${match}/table-link`);
  return secretLinkHandout(await readSecretLink(href(`/play/table/${match}`, { key: secret }), signal), t('shownOnce'));
}

/** @param {number} match @param {AbortSignal} signal */
export function tableLinkSection(match, signal) {
  const outcome = h('div.stack.outcome');
  const button = h('button.button.primary', { type: 'button', onclick }, t('newLink'));
  async function onclick() {
    button.disabled = true;
    fill(outcome, await newHandout(match, signal).catch(refusal));
    button.disabled = false;
  }
  const here = h('a.button', { href: href(`/organiser/matches/${match}/table`) }, t('openHere'));
  const card = h('div.card.padded.stack', h('div.actions', button, here), h('p.muted', t('replaces')), outcome);
  return section(t('table'), card);
}
