/* Words that a person types, such as a command, among words that a person reads. */
import { h } from '../lib/dom.js';

/** What stands in `backticks` becomes code. @param {string} text The site's own, and never a user's. */
export function withCode(text) {
  return text.split('`').map((piece, i) => (i % 2 ? h('code', piece) : piece)).filter(Boolean);
}
