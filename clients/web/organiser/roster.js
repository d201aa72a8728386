/* A registration spreadsheet: first a dry run to look at, then the import. */
import { ApiError } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { follow } from '../lib/follow.js';
import { go } from '../lib/router.js';
import { t as contest } from '../strings/contest.js';
import { sentences } from '../strings/sentences/roster.js';
import { facts, field, name, notice, pageHeader, table } from '../ui/components.js';
import { encodingNote, encodingPicker } from '../ui/encoding.js';
import { fileChooser } from '../ui/file-chooser.js';
import { sentenceText } from '../ui/sentence.js';
import { loadingState } from '../ui/states.js';
import { organiserPage } from './page.js';
import { form, refusal } from './forms.js';
import { adminPost } from './session.js';
import { obtainSlips } from './slip-keeping.js';
import { t } from './strings.js';

/** @typedef {{name: string, school: string, seed: number | null, change: 'added' | 'updated' | 'unchanged'}} Row */
/** @typedef {{column: string, heading: string | null, use: 'name' | 'school' | 'seed' | null}} Column */
/** @typedef {{notes: string[], note_ids: import('../lib/types.js').Sentence[]}} Notes */
/** @typedef {{name: string, file: Blob, encoding?: string}} Chosen */

/** @type {Chosen | null} It outlasts a change of language, but not a visit to another page. */
let chosen = null;

/** @param {Chosen} roster
 * @param {{teams: Row[], columns: Column[]} & Notes & Record<Row['change'], number>} trial */
function preview({ file, encoding }, { teams, columns, notes, note_ids: ids, added, updated, unchanged }) {
  async function importAll() {
    const newcomers = teams.filter(({ change }) => change === 'added');
    await obtainSlips(newcomers, async () => (await adminPost('/teams/import', file, { encoding })).teams);
    chosen = null;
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

/** Why the file cannot be imported, or else what its import would do. @param {Chosen} roster */
async function dryRun({ file, encoding }) {
  try {
    return { trial: await adminPost('/teams/import', file, { dry_run: true, encoding }) };
  } catch (error) {
    if (!(error instanceof ApiError) || error.isPassing()) throw error;
    return { error };
  }
}

export default organiserPage('roster', async ({ signal }) => {
  const result = h('div.stack.preview');
  const control = fileChooser({ accept: '.xlsx,.csv,.tsv,.txt', onchange: takeFile });
  /** @type {{roster: Chosen | null, outcome: string}} */
  let drawn = { roster: null, outcome: '' };

  /** @param {Chosen} roster */
  function tryOut(roster) {
    chosen = roster;
    fill(result, h('h2', name(roster.name)), loadingState());
    refresh();
  }

  /** @param {{target: HTMLInputElement}} event */
  async function takeFile({ target: input }) {
    const file = input.files?.[0];
    if (!file) return;
    // A copy, so that what is imported is what was shown, and the same file can be chosen again once mended.
    input.value = '';
    tryOut({ name: file.name, file: new Blob([await file.arrayBuffer()]) });
  }

  /** @param {Chosen} roster @param {Awaited<ReturnType<typeof dryRun>>} outcome */
  function outcomeOf(roster, { trial, error }) {
    const picker = h('div.fields', encodingPicker(roster.encoding, (encoding) => tryOut({ ...roster, encoding })));
    if (error) return [refusal(error), picker];
    const note = trial.encoding_assumed && encodingNote(trial.format);
    return [note, (note || roster.encoding) && picker, ...preview(roster, trial)];
  }

  const read = async () => chosen && /** @type {const} */ ([chosen, await dryRun(chosen)]);

  /** @param {Awaited<ReturnType<typeof read>>} found */
  function draw(found) {
    if (!found || found[0] !== chosen) return;
    const [roster, outcome] = found;
    // The form stays, with any refusal in it, until there is something else to show.
    if (drawn.roster === roster && drawn.outcome === JSON.stringify(outcome)) return;
    drawn = { roster, outcome: JSON.stringify(outcome) };
    fill(result, h('h2', name(roster.name)), ...outcomeOf(roster, outcome));
  }

  const refresh = await follow(signal, read, draw, { ignores: (kind) => kind !== 'ruling' });
  const address = location.hash;
  signal.addEventListener('abort', () => location.hash === address || (chosen = null));
  const chooser = h('div.card.padded', field(t('rosterFile'), control, t('rosterHint')));
  return h('div.stack', pageHeader(t('roster')), chooser, result);
});
