/* What the server warns of before an event starts, or in a record that is attached. */
import { sentences as ofOrganiser } from '../strings/sentences/organiser.js';
import { notice } from '../ui/components.js';
import { sentenceText } from '../ui/sentence.js';

/** @typedef {import('../lib/types.js').Sentence & {message: string}} Warning */

/** @param {Warning[]} warnings @param {import('../ui/sentence.js').Sentences} sentences */
export function warningNotices(warnings, sentences = ofOrganiser) {
  return warnings.map((warning) => notice('bad', sentenceText(warning, warning.message, { sentences })));
}
