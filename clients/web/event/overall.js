/* The standings of a whole tournament, with all that explains them: for the site, and for the signed sheet. */
import { h } from '../lib/dom.js';
import { t as contest } from '../strings/contest.js';
import { t } from '../strings/ranking.js';
import { section, table } from '../ui/components.js';
import { groupName } from '../ui/match-names.js';
import { tableTitle } from './fixtures.js';
import { leadText, placeText, tiebreakList, tiebreaksOf } from './ranking.js';
import { addLeads, howFar, nameColumns, recordText, standingsTable } from './standings.js';

/** @typedef {import('../lib/types.js').Contest} Contest */
/** @typedef {import('../lib/types.js').Table} Table */
/** @typedef {import('./standings.js').Column} Column */

/** @param {Contest} event @param {number} stage */
const hasGroups = ({ stages }, stage) => stages[stage - 1].groups > 1;

/** It is the only stage with groups. @param {Contest} event @param {number} stage */
const isGroupStage = (event, stage) => event.stages.every((_, i) => hasGroups(event, i + 1) === (i + 1 === stage));

/** @param {Contest} event @param {number} stage */
function stageName(event, stage) {
  return isGroupStage(event, stage) ? t('groupStage') : contest('stage', { n: stage });
}

/** How far a team came that is in no knockout.
 * @param {Contest} event @param {Table[]} tables @param {import('../lib/types.js').Standing} row */
function stageReached(event, tables, { stage, group, advances, status }) {
  if (status === 'withdrawn') return t('withdrewIn', { stage: stageName(event, stage) });
  const isOver = tables.some((each) => each.stage === stage && each.group === group && each.finished);
  if (!isOver || advances || stage === event.stages.length) return stageName(event, stage);
  return isGroupStage(event, stage) ? t('outInGroups') : t('outInStage', { n: stage });
}

/** One table of each stage that ranks by points and has its teams. @param {Table[]} tables */
function leagueStages(tables) {
  return tables.filter(({ knockout, group, standings }) => !knockout && group === 1 && standings.length);
}

/** A team's place and record in one stage. @param {Contest} event @param {number} stage @returns {Column} */
function stageColumn(event, stage) {
  return {
    title: stageName(event, stage),
    class: 'number',
    cell({ stages }) {
      const record = stages?.[stage - 1];
      if (!record) return '–';
      const place = placeText(record.rank);
      return [
        h('div', hasGroups(event, stage) ? t('placeInGroup', { group: groupName(record.group), place }) : place),
        h('small.muted', t('pointsAndRecord', { n: record.points, record: recordText(record) })),
      ];
    },
  };
}

/** @param {import('../lib/types.js').Standing} row */
function totalRecord({ stages = [] }) {
  const sum = (/** @type {'won' | 'drawn' | 'lost'} */ key) => stages.reduce((total, record) => total + record[key], 0);
  return recordText({ won: sum('won'), drawn: sum('drawn'), lost: sum('lost') });
}

/** Points and tie-breaks mean something only within a group, so they are left to the groups' own tables.
 * @param {Contest} event @param {Table[]} tables @param {Contest['standings']} rows */
export function acrossTables(event, tables, rows) {
  /** @type {Column} */
  const reached = {
    title: t('howFar'),
    class: 'how-far',
    cell: (row) => howFar(row) || stageReached(event, tables, row),
  };
  /** @type {Column} */
  const total = { title: t('allMatches'), class: 'number optional', cell: totalRecord };
  const columns = [
    ...nameColumns(rows),
    ...(tables.some(({ knockout }) => knockout) ? [reached] : []),
    ...leagueStages(tables).map(({ stage }) => stageColumn(event, stage)),
    ...(event.stages.length > 1 ? [total] : []),
  ];
  return table(contest('standings'), columns, rows);
}

/** The rules that made this order, and no others. @param {Contest} event @param {Table[]} tables */
function rankingRules(event, tables) {
  const byPoints = leagueStages(tables).map(({ stage, standings }) => {
    const keys = tiebreaksOf(standings[0]);
    const rule = keys.length ? t('ruleTiebreaks', { names: tiebreakList(keys) }) : t('rulePoints');
    return tables.length > 1 ? t('ruleInStage', { stage: stageName(event, stage), rule }) : rule;
  });
  const rules = [
    event.stages.length > 1 && t('ruleStages'),
    tables.some(({ knockout }) => knockout) && t('ruleKnockout'),
    event.stages.some(({ groups }) => groups > 1) && t('ruleGroups'),
    ...byPoints,
    tables.some(({ fixtures }) => fixtures.some(({ bracket }) => bracket === 'play_off')) && t('rulePlayOff'),
    tables.some(({ standings }) => standings.some(({ advances }) => advances)) && t('ruleAdvances'),
    event.standings.some(({ status }) => status === 'disqualified') && t('ruleDisqualified'),
  ];
  return h('p.muted.ranking-rules', rules.filter(Boolean).map((rule) => h('span', rule)));
}

/** @param {Contest} event @param {Table[]} tables @param {Contest['standings']} rows */
function rowsTable(event, tables, rows) {
  if (tables.length === 1) return standingsTable(rows, { points: !tables[0].knockout });
  const leads = rows.map((row, i) => leadText(row, rows[i + 1], hasGroups(event, row.stage)));
  return addLeads(acrossTables(event, tables, rows), leads);
}

/** @param {Contest} event @param {Table[]} tables */
export function overallStandings(event, tables) {
  return h('div.stack.overall', rowsTable(event, tables, event.standings), rankingRules(event, tables));
}

/** A team's row between its neighbours, and so with the reasons for its rank.
 * @param {Contest} event @param {Table[]} tables @param {string} team */
export function standingsAround(event, tables, team) {
  const place = event.standings.findIndex((row) => row.team === team);
  return h('div.stack.overall', rowsTable(event, tables, event.standings.slice(Math.max(place - 1, 0), place + 2)));
}

/** A section for each group that ranks by points, unless it is the whole event.
 * @param {Contest} event @param {Table[]} tables */
export function groupStandings(event, tables) {
  const groups = tables.filter(({ knockout, standings }) => tables.length > 1 && !knockout && standings.length);
  const options = { points: true, brief: true };
  return groups.map((group) => section(tableTitle(group, event), standingsTable(group.standings, options)));
}
