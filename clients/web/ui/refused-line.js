/* A line from a bot that the server refused. A reader of English gets the very words that the bot got. */
import { h } from '../lib/dom.js';
import { language, strings } from '../lib/i18n.js';
import { sentences } from '../strings/sentences/bots.js';
import { sentenceText } from './sentence.js';

/** @typedef {import('../lib/types.js').Sentence & {line: string, message: string}} Refusal Of a game's transcript. */

/** What the server stores in place of such a line. */
const WITHHELD = '(withheld, since it may hold a token)';

const t = strings({ withheld: [WITHHELD, '（内容可能含有令牌，未予保存）'] });

/** What the bot sent. @param {Refusal} refusal */
export function refusedLine({ line }) {
  return line === WITHHELD ? h('span.muted', t('withheld')) : h('code', line);
}

/** Why it was refused. @param {Refusal} refusal */
export function refusedLineText(refusal) {
  return language() === 'zh' ? sentenceText(refusal, refusal.message, { sentences }) : refusal.message;
}
