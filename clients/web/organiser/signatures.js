/* What standings and score sheets share on paper. */
import { h } from '../lib/dom.js';

/** A line to sign on for each label. @param {string[]} labels */
export function signatures(...labels) {
  return h('div.signatures', labels.map((label) => h('span', label)));
}
