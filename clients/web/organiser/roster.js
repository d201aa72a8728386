/* A registration spreadsheet: first a dry run to look at, then the import. */
import { fill, h } from '../lib/dom.js';
import { go } from '../lib/router.js';
import { t as contest } from '../strings/contest.js';
import { sentences } from '../strings/sentences/roster.js';
import { facts, field, name, notice, pageHeader, table } from '../ui/components.js';
import { encodingNote, encodingPicker } from '../ui/encoding.js';
import { fileChooser } from '../ui/file-chooser.js';
import { sentenceText } from '../ui/sentence.js';
import { organiserPage } from './page.js';
import { form, refusal } from './forms.js';
import { adminPost, keepSlips } from './session.js';
import { t } from './strings.js';

/** @typedef {{name: string, school: string, seed: number | null, change: 'added' | 'updated' | 'unchanged'}} Row */
/** @typedef {{column: string, heading: string | null, use: 'name' | 'school' | 'seed' | null}} Column */
/** @typedef {{notes: string[], note_ids: import('../lib/types.js').Sentence[]}} Notes */

/** @param {Blob} file @param {string | undefined} encoding
 * @param {{teams: Row[], columns: Column[]} & Notes & Record<Row['change'], number>} trial */
function preview(file, encoding, { teams, columns, notes, note_ids: ids, added, updated, unchanged }) {
  async function importAll() {
    keepSlips((await adminPost('/teams/import', file, { encoding })).teams);
    go(added ? '/organiser/slips' : '/organiser');
  }
  /** @type {import('../ui/components.js').Column<Row>[]} */
  const shown = [
    { title: t('seed'), class: 'number', cell: (row) => row.seed ?? '–' },
    { title: contest('team'), class: 'wide', cell: (row) => name(row.name) },
    { title: t('school'), class: 'wide slight', cell: (row) => name(row.school) },
    { title: t('change'), class: 'number', cell: (row) => t(row.change) },
  ];
  const uses = columns.map(({ column, heading, use }) => `${heading || column} → ${t(use ?? 'ignored')}`);
  const summary = [
    notice('plain', t('importSummary', { added, updated, unchanged })),
    facts(...uses),
    notes.map((note, i) => h('p.muted', sentenceText(ids[i], note, { sentences }))),
  ];
  return [added + updated ? form(summary, t('importNow'), importAll) : summary, table(t('roster'), shown, teams)];
}

export default organiserPage('roster', () => {
  const result = h('div.stack.preview');
  const control = fileChooser({ accept: '.xlsx,.csv,.tsv,.txt', onchange: tryFile });

  /** @param {{target: HTMLInputElement}} event */
  async function tryFile({ target: input }) {
    const chosen = input.files?.[0];
    if (!chosen) return;
    // A copy, so that what is imported is what was shown, and the same file can be chosen again once mended.
    input.value = '';
    const file = new Blob([await chosen.arrayBuffer()]);
    await dryRun(chosen.name, file, undefined);
  }

  /** @param {string} fileName @param {Blob} file @param {string | undefined} encoding */
  async function dryRun(fileName, file, encoding) {
    const heading = h('h2', name(fileName));
    const picker = h('div.fields', encodingPicker(encoding, (other) => dryRun(fileName, file, other)));
    try {
      const trial = await adminPost('/teams/import', file, { dry_run: true, encoding });
      const note = trial.encoding_assumed && encodingNote(trial.format);
      fill(result, heading, note, (note || encoding) && picker, ...preview(file, encoding, trial));
    } catch (error) {
      fill(result, heading, refusal(error), picker);
    }
  }
  const chooser = h('div.card.padded', field(t('rosterFile'), control, t('rosterHint')));
  return h('div.stack', pageHeader(t('roster')), chooser, result);
});
