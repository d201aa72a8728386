/* A team's wins, draws and losses, which agree with the standings of its tournaments. */

/** @typedef {import('../lib/types.js').Match} Match */
/** @typedef {import('./schedule.js').Schedule} Schedule */

/** An annulled match of a Swiss still counts, as a forfeit. @param {import('../lib/types.js').Fixture} fixture */
const counts = ({ bracket, marks }) =>
  bracket !== 'play_off' && (!marks.includes('annulled') || marks.includes('counts_as_forfeit'));

/** `uncounted` has the ids of the finished matches that are left out: practice, play-offs, and those that were
 * annulled, are suspended, or belong to a cancelled event.
 * @param {string} team @param {Match[]} results Its finished matches.
 * @param {import('../lib/types.js').Contest[]} events @param {Schedule[]} schedules Of all its tournaments. */
export function teamRecord(team, results, events, schedules) {
  const cancelled = new Set(events.filter(({ state }) => state === 'cancelled').map(({ id }) => id));
  const tournaments = new Set(schedules.map(({ event }) => event.id));
  const tables = schedules.filter(({ event }) => !cancelled.has(event.id)).flatMap((schedule) => schedule.tables);
  const inStandings = new Set(tables.flatMap(({ fixtures }) => fixtures.filter(counts).map(({ match }) => match)));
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
    if (inTournament ? !inStandings.has(id) : settings.practice || cancelled.has(event ?? 0)) uncounted.add(id);
    else if (inTournament) continue;
    else if (winner === team) record.won++;
    else if (winner || reason === 'double_forfeit') record.lost++;
    else record.drawn++;
  }
  return { record, uncounted };
}
