/* The file of `arbiter team import --out`, as slips. It is read in the browser, and sent nowhere. */

/** @typedef {import('./session.js').Slip} Slip */

const CELL = /(?:"((?:[^"]|"")*)"|([^,\r\n]*))(,|\r\n?|\n|$)/gy;

/** @param {string} text */
function csvRows(text) {
  /** @type {string[][]} */
  const rows = [[]];
  for (const [, quoted, bare, end] of text.matchAll(CELL)) {
    rows[rows.length - 1].push(quoted?.replaceAll('""', '"') ?? bare);
    if (end !== ',') rows.push([]);
  }
  return rows;
}

/** Its names and tokens; none if it is some other file. @param {string} text */
export function readTokenFile(text) {
  const [headings, ...rows] = csvRows(text);
  const [name, token] = [headings.indexOf('name'), headings.indexOf('token')];
  return rows.filter((row) => row[name] && row[token]).map((row) => ({ name: row[name], token: row[token] }));
}

/** Slips for the rows that still hold. The file has only a team's first token, so a new one outdates it.
 * @param {{name: string, token: string}[]} rows @param {Omit<Slip, 'token'>[]} teams
 * @param {{action: string, team: string | null}[]} rulings */
export function matchTokens(rows, teams, rulings) {
  const named = new Map(teams.map((team) => [team.name, team]));
  const reissued = new Set(rulings.filter(({ action }) => action === 'new_token').map(({ team }) => team));
  /** @type {{slips: Slip[], unknown: string[], outdated: string[]}} */
  const found = { slips: [], unknown: [], outdated: [] };
  // The file only grows, so of two rows with one name the later counts.
  for (const [name, token] of new Map(rows.map((row) => [row.name, row.token]))) {
    // A name that a spreadsheet would run as a formula is written with an apostrophe in front.
    const team = named.get(name) ?? named.get(name.replace(/^'/, ''));
    if (!team) found.unknown.push(name);
    else if (reissued.has(team.name)) found.outdated.push(team.name);
    else found.slips.push({ id: team.id, name: team.name, school: team.school, token });
  }
  return found;
}
