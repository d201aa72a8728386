/* What brackets, cross tables and lists of rounds all say of a fixture. */
import { h } from '../lib/dom.js';
import { t } from '../strings/contest.js';
import { formatName, reasonName } from '../strings/terms.js';
import { name } from '../ui/components.js';

/** @typedef {import('../lib/types.js').Fixture} Fixture */
/** @typedef {import('../lib/types.js').Table} Table */
/** @typedef {Fixture & {live: boolean}} Current */

/** Empty if the event has but one table. @param {Table} table @param {import('../lib/types.js').Contest} event */
export function tableTitle({ stage, group, format }, { stages }) {
  const parts = [
    stages.length > 1 && t('stage', { n: stage }),
    stages[stage - 1].groups > 1 ? t('group', { n: group }) : stages.length > 1 && formatName(format),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** A table's fixtures, with the present scores of the matches that are open.
 * @param {Table} table @param {Map<number, import('../lib/types.js').Match>} matches @returns {Current[]} */
export function currentFixtures(table, matches) {
  return table.fixtures.map((fixture) => {
    if (fixture.state !== 'open') return { ...fixture, live: false };
    const match = matches.get(fixture.match ?? 0);
    const score = match?.begun ? match.score : null;
    return { ...fixture, score, live: match?.state === 'playing' };
  });
}

/** The team on one side, or where it will come from.
 * @param {Fixture} fixture @param {number} side @param {(index: number) => number} [numberOf] A fixture's label. */
export function entrant(fixture, side, numberOf = (index) => index + 1) {
  const team = side ? fixture.b : fixture.a;
  if (team !== null) return name(team);
  const { kind, empty, group = 0, place = 0, fixture: index = 0 } = fixture.from[side];
  let text = t('undecided');
  if (empty) text = reasonName('bye');
  else if (kind === 'group') text = t('groupPlace', { group, n: place });
  else if (kind !== 'draw') text = t(kind === 'winner' ? 'winnerOf' : 'loserOf', { n: numberOf(index) });
  return h('span.name.unknown', text);
}

/** Whether each side won. @param {Fixture} fixture */
export function winners({ a, b, winner }) {
  return [a, b].map((team) => team !== null && team === winner);
}

/** The sign beside a score that was not played for. @param {Fixture} fixture */
export function forfeitMark({ forfeit, score }) {
  const label = reasonName('forfeit');
  return forfeit && score && h('sup.forfeit', { role: 'img', 'aria-label': label, title: label }, t('forfeitMark'));
}

/** Says what the sign means, if any of these has it. @param {Fixture[]} fixtures */
export function forfeitLegend(fixtures) {
  return fixtures.some(({ forfeit, score }) => forfeit && score) && h('small.muted', t('forfeitLegend'));
}
