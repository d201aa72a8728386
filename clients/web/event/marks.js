/* What stands beside a result that is not simply as it was played: a sign, and what it means. */
import { h } from '../lib/dom.js';
import { href } from '../lib/router.js';
import { t as contest } from '../strings/contest.js';
import { t } from '../strings/ranking.js';
import { matchName } from '../ui/match-names.js';

/** @typedef {import('../lib/types.js').Fixture} Fixture */

/** In the order of a legend. The server gives all but the last, which `currentFixtures` adds. */
const MARKS = /** @type {const} */ ([
  'forfeit',
  'awarded',
  'corrected',
  'seed',
  'annulled',
  'counts_as_forfeit',
  'disqualified',
]);

/** @param {string[]} marks */
const known = (marks) => MARKS.filter((mark) => marks.includes(mark));

/** The signs to put after a score. @param {string[]} marks */
export function signs(marks) {
  return known(marks).map((mark) =>
    h('sup.result-sign', { role: 'img', 'aria-label': t(mark), title: t(mark) }, t(`${mark}Sign`)),
  );
}

/** Says what the signs of these fixtures mean. Nothing if they have none. @param {Fixture[]} fixtures */
export function signLegend(fixtures) {
  const used = known(fixtures.flatMap(({ marks }) => marks));
  const entries = used.map((mark) => h('span', t('explained', { what: t(`${mark}Sign`), words: t(mark) })));
  return used.length > 0 && h('small.sign-legend', entries);
}

/** The same in words, where there is room: "awarded by a ruling; corrected from 2–4". Empty for a plain result.
 * @param {Fixture} fixture */
export function markWords({ marks, corrected_from }) {
  const words = known(marks).map((mark) =>
    mark === 'corrected' && corrected_from ? t('correctedFrom', { score: corrected_from.join('–') }) : t(mark),
  );
  return words.length ? words.reduce((first, second) => t('clauses', { first, second })) : '';
}

/** A match gives these as its own reason. */
const TOLD_BY_MATCH = ['forfeit', 'awarded'];

/** By match, the words for what only its tournament's tables know of its result.
 * @param {{tables: import('../lib/types.js').Table[]}[]} schedules @returns {Map<number | null, string>} */
export function resultRemarks(schedules) {
  const remarks = new Map();
  for (const fixture of schedules.flatMap(({ tables }) => tables).flatMap(({ fixtures }) => fixtures)) {
    const marks = fixture.marks.filter((mark) => !TOLD_BY_MATCH.includes(mark));
    if (marks.length) remarks.set(fixture.match, markWords({ ...fixture, marks }));
  }
  return remarks;
}

/** A whole line: "Match 7 · Final · A 4–0 B: awarded by a ruling". @param {Fixture} fixture One that has marks. */
export function resultNote(fixture) {
  const { match, a, b, score } = fixture;
  return h(
    'p.result-note',
    h('a', { href: href(`/matches/${match}`) }, contest('matchNumber', { n: match ?? 0 })),
    ` · ${matchName(fixture)} · `,
    h('bdi', a),
    ` ${score?.join('–')} `,
    h('bdi', b),
    t('explained', { what: '', words: markWords(fixture) }),
  );
}

/** A line for each result that was awarded or corrected. @param {Fixture[]} fixtures */
export function ruledResults(fixtures) {
  return fixtures.filter(({ marks }) => marks.includes('awarded') || marks.includes('corrected')).map(resultNote);
}
