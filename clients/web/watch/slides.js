/* What a projector shows in turn. Each slide fits one screen. */
import { drawBrackets } from '../event/bracket.js';
import { currentFixtures, tableTitle } from '../event/fixtures.js';
import { isSeries, seriesStandings } from '../event/series.js';
import { standingsTable } from '../event/standings.js';
import { h } from '../lib/dom.js';
import { t } from '../strings/contest.js';
import { section } from '../ui/components.js';
import { matchList } from '../ui/matches.js';

/** @typedef {import('../lib/types.js').Contest} Contest */
/** @typedef {import('./broadcast.js').Broadcast} Broadcast */
/** @typedef {{title: string, detail?: string, boards?: number[], content?: HTMLElement}} Slide */

const MOST_BOARDS = 3;
const MOST_ROWS = 11;
const MOST_BRACKET_ROWS = 8;
const MOST_LINES = 7;

/** As few parts as will do, of about equal size. @template T @param {T[]} items @param {number} most */
function split(items, most) {
  const count = Math.ceil(items.length / most);
  const edge = (/** @type {number} */ i) => Math.ceil((i * items.length) / count);
  return Array.from({ length: count }, (_, i) => items.slice(edge(i), edge(i + 1)));
}

/** @param {number[]} ids Of the matches that have boards. @returns {Slide[]} */
export function boardSlides(ids) {
  return split(ids, MOST_BOARDS).map((boards) => ({ title: t('liveNow'), boards }));
}

/** The groups of the stage in play. @param {Contest} event @param {import('../lib/types.js').Table[]} tables
 * @param {Broadcast} broadcast @returns {Slide[]} */
export function eventSlides(event, tables, broadcast) {
  if (isSeries(event)) {
    const part = (/** @type {Contest['standings']} */ standings) => h('div', seriesStandings({ ...event, standings }));
    return split(event.standings, MOST_ROWS).map((rows) => ({ title: event.name, content: part(rows) }));
  }
  const stage = tables.find(({ finished }) => !finished)?.stage ?? event.stages.length;
  return tables
    .filter((table) => table.stage === stage)
    .flatMap((table) => {
      const slide = (/** @type {string} */ what, /** @type {HTMLElement} */ content) => {
        return { title: event.name, detail: [tableTitle(table, event), what].filter(Boolean).join(' · '), content };
      };
      const trees = table.knockout ? drawBrackets(currentFixtures(table, broadcast.matches)) : [];
      if (trees.length && !table.finished && trees.every(({ rows }) => rows <= MOST_BRACKET_ROWS))
        return trees.filter((tree, i) => i === 0 || tree.title).map(({ title, node }) => slide(title, node));
      const options = { points: !table.knockout, brief: !table.knockout };
      return split(table.standings, MOST_ROWS).map((rows) => slide(t('standings'), standingsTable(rows, options)));
    });
}

/** @param {Broadcast} broadcast @param {Contest[]} events @returns {Slide} */
export function resultsSlide(broadcast, events) {
  const content = h(
    'div.columns',
    section(t('results'), matchList(broadcast.results().slice(0, MOST_LINES), events, t('noResults'))),
    section(t('next'), matchList(broadcast.upcoming().slice(0, MOST_LINES), events, t('nothingNext'))),
  );
  return { title: t('matches'), content };
}
