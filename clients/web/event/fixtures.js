/* What brackets, cross tables and lists of rounds all say of a fixture. */
import { h } from '../lib/dom.js';
import { t } from '../strings/contest.js';
import { formatName, reasonName } from '../strings/terms.js';
import { name } from '../ui/components.js';
import { groupName, sourceName } from '../ui/match-names.js';

/** @typedef {import('../lib/types.js').Fixture} Fixture */
/** @typedef {import('../lib/types.js').Table} Table */
/** @typedef {Fixture & {live: boolean, disqualified: boolean[]}} Current */

/** Empty if the event has but one table. @param {Table} table @param {import('../lib/types.js').Contest} event */
export function tableTitle({ stage, group, format }, { stages }) {
  const parts = [
    stages.length > 1 && t('stage', { n: stage }),
    stages[stage - 1].groups > 1 ? groupName(group) : stages.length > 1 && formatName(format),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** A table's fixtures, with the present scores of the matches that are open, and which teams are disqualified.
 * @param {Table} table @param {Map<number, import('../lib/types.js').Match>} matches @returns {Current[]} */
export function currentFixtures(table, matches) {
  const removed = table.standings.filter(({ status }) => status === 'disqualified').map(({ team }) => team);
  return table.fixtures.map((fixture) => {
    const disqualified = [fixture.a, fixture.b].map((team) => team !== null && removed.includes(team));
    if (fixture.state === 'open') {
      const match = matches.get(fixture.match ?? 0);
      return { ...fixture, disqualified, score: match?.begun ? match.score : null, live: match?.state === 'playing' };
    }
    const isMarked = disqualified.includes(true) && fixture.score && !fixture.marks.includes('annulled');
    const marks = isMarked ? [...fixture.marks, 'disqualified'] : fixture.marks;
    return { ...fixture, disqualified, marks, live: false };
  });
}

/** The team on one side, or where it will come from.
 * @param {Fixture} fixture @param {number} side @param {Fixture[]} [fixtures] All of its table, in a knockout. */
export function entrant(fixture, side, fixtures = []) {
  const team = side ? fixture.b : fixture.a;
  if (team !== null) return name(team);
  const source = fixture.from[side];
  const soleGroupOf = source.groups === 1 ? source.stage : undefined;
  const text = source.empty ? reasonName('bye') : (sourceName(source, fixtures, soleGroupOf) ?? t('undecided'));
  return h('span.name.unknown', { title: text }, text);
}

/** Whether each side won. @param {Fixture} fixture */
export function winners({ a, b, winner }) {
  return [a, b].map((team) => team !== null && team === winner);
}
