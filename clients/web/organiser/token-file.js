/* The file of `arbiter team import --out`, perhaps saved again by a spreadsheet program. It is read in the browser,
 * and sent nowhere. */
import { readText } from '../lib/read-text.js';
import { readWorkbook } from '../lib/read-workbook.js';

const SEPARATORS = [',', ';', '\t', '|'];
const ZIP_MARK = 'PK\x03\x04';

/** @param {string} text @param {string} separator */
function csvRows(text, separator) {
  const cell = new RegExp(`(?: *"((?:[^"]|"")*)" *|([^${separator}\r\n]*))([${separator}]|\r\n?|\n|$)`, 'gy');
  /** @type {string[][]} */
  const rows = [[]];
  for (const [, quoted, bare, end] of text.matchAll(cell)) {
    rows[rows.length - 1].push(quoted?.replaceAll('""', '"') ?? bare);
    if (end !== separator) rows.push([]);
  }
  return rows;
}

/** The names and tokens below the row that has those two headings. @param {string[][]} rows */
function tokensIn(rows) {
  const columnsOf = (/** @type {string[]} */ row) =>
    ['name', 'token'].map((heading) => row.findIndex((cell) => cell.trim().toLowerCase() === heading));
  const headings = rows.findIndex((row) => !columnsOf(row).includes(-1));
  if (headings < 0) return [];
  const [name, token] = columnsOf(rows[headings]);
  const teams = rows.slice(headings + 1).map((row) => ({ name: row[name]?.trim() ?? '', token: row[token]?.trim() }));
  return teams.filter((team) => team.token && team.token.toLowerCase() !== 'token');
}

/** Its names and tokens; none if it is some other file. It throws for a damaged workbook. @param {Blob} file */
export async function readTokenFile(file) {
  if ((await file.slice(0, ZIP_MARK.length).text()) === ZIP_MARK) return (await readWorkbook(file)).flatMap(tokensIn);
  const text = await readText(file);
  return SEPARATORS.flatMap((separator) => tokensIn(csvRows(text, separator)));
}
