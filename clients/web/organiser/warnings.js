/* What the server warns of before an event starts. */
import { sentences } from '../strings/sentences/organiser.js';
import { notice } from '../ui/components.js';
import { sentenceText } from '../ui/sentence.js';

/** @typedef {import('../lib/types.js').Sentence & {message: string}} Warning */

/** @param {Warning[]} warnings */
export function warningNotices(warnings) {
  return warnings.map((warning) => notice('bad', sentenceText(warning, warning.message, { sentences })));
}
