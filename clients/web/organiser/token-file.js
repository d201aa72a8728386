/* The file of `arbiter team import --out`. It is read in the browser, and sent nowhere. */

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
