/* A team's wins, draws and losses, which agree with the standings of its tournaments. */

/** @typedef {import('../lib/types.js').Match} Match */
/** @typedef {import('./schedule.js').Schedule} Schedule */

/** `uncounted` has the ids of the finished matches that are left out: practice, and those that were annulled, are
 * suspended, or belong to a cancelled event.
 * @param {string} team @param {Match[]} results Its finished matches.
 * @param {import('../lib/types.js').Contest[]} events @param {Schedule[]} schedules Of all its tournaments. */
export function teamRecord(team, results, events, schedules) {
  const cancelled = new Set(events.filter(({ state }) => state === 'cancelled').map(({ id }) => id));
  const tournaments = new Set(schedules.map(({ event }) => event.id));
  const tables = schedules.filter(({ event }) => !cancelled.has(event.id)).flatMap((schedule) => schedule.tables);
  const standing = tables.flatMap(({ fixtures }) => fixtures).filter(({ marks }) => !marks.includes('annulled'));
  const brackets = new Map(standing.map(({ match, bracket }) => [match, bracket]));
  const record = { won: 0, drawn: 0, lost: 0 };
  /** @type {Set<number>} */
  const uncounted = new Set();

  for (const row of tables.flatMap(({ standings }) => standings).filter((row) => row.team === team)) {
    record.won += row.won;
    record.drawn += row.drawn;
    record.lost += row.lost;
  }
  for (const { id, event, settings, winner, reason } of results) {
    const inTournament = tournaments.has(event ?? 0);
    if (inTournament ? !brackets.has(id) : settings.practice || cancelled.has(event ?? 0)) uncounted.add(id);
    else if (inTournament && brackets.get(id) !== 'play_off') continue;
    else if (winner === team) record.won++;
    else if (winner || reason === 'double_forfeit') record.lost++;
    else record.drawn++;
  }
  return { record, uncounted };
}
