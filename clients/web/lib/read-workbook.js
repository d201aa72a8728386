/* The cells of an .xlsx workbook that is read in the browser, and sent nowhere. A workbook is a zip archive of XML
 * parts. Every cell comes as the text that is stored, without its number format. */

const [END_MARK, END_SIZE, ENTRY_SIZE, HEADER_SIZE] = [0x06054b50, 22, 46, 30];
const STORED = 0;

/** The archive's parts, from the directory at its end. @param {Blob} file */
async function partsOf(file) {
  const view = new DataView(await file.arrayBuffer());
  const short = (/** @type {number} */ at) => view.getUint16(at, true);
  const long = (/** @type {number} */ at) => view.getUint32(at, true);
  let end = view.byteLength - END_SIZE;
  while (long(end) !== END_MARK) end--;
  const parts = [];
  for (let entry = long(end + 16), left = short(end + 10); left > 0; left--) {
    const [nameSize, header] = [short(entry + 28), long(entry + 42)];
    const start = header + HEADER_SIZE + short(header + 26) + short(header + 28);
    parts.push({
      name: new TextDecoder().decode(new Uint8Array(view.buffer, entry + ENTRY_SIZE, nameSize)),
      isPacked: short(entry + 10) !== STORED,
      bytes: file.slice(start, start + long(entry + 20)),
    });
    entry += ENTRY_SIZE + nameSize + short(entry + 30) + short(entry + 32);
  }
  return parts;
}

/** @param {{name: string, isPacked: boolean, bytes: Blob}} part */
async function xmlOf({ name, isPacked, bytes }) {
  const stream = isPacked ? bytes.stream().pipeThrough(new DecompressionStream('deflate-raw')) : bytes.stream();
  const xml = new DOMParser().parseFromString(await new Response(stream).text(), 'application/xml');
  if (xml.querySelector('parsererror')) throw new SyntaxError(`${name} is not XML`);
  return xml;
}

/** Its runs of text, without the phonetic guides above them. @param {Element} string */
function textOf(string) {
  const runs = [...string.querySelectorAll(':not(rPh) > t')].map((run) => run.textContent);
  return runs.join('').replace(/_x([0-9a-fA-F]{4})_/g, (_, code) => String.fromCharCode(parseInt(code, 16)));
}

/** From 0, or null if the cell has no address and so follows the one before. @param {Element} cell */
function columnOf(cell) {
  const letters = cell.getAttribute('r')?.match(/^[A-Z]{1,3}/)?.[0];
  return letters ? [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1 : null;
}

/** @param {Element} row @param {string[]} sharedStrings */
function cellsOf(row, sharedStrings) {
  /** @type {string[]} */
  const cells = [];
  for (const cell of row.querySelectorAll('c')) {
    const [type, value] = [cell.getAttribute('t'), cell.querySelector('v')?.textContent ?? ''];
    const column = columnOf(cell) ?? cells.length;
    if (type === 'inlineStr') cells[column] = textOf(cell);
    else cells[column] = type === 's' && value ? sharedStrings[Number(value)] : value;
  }
  return Array.from(cells, (cell) => cell ?? '');
}

/** The rows of each sheet. It throws if the file is damaged. @param {Blob} file */
export async function readWorkbook(file) {
  const parts = await partsOf(file);
  const read = (/** @type {RegExp} */ name) => Promise.all(parts.filter((part) => name.test(part.name)).map(xmlOf));
  const [table] = await read(/sharedStrings\.xml$/i);
  const strings = table ? [...table.querySelectorAll('si')].map(textOf) : [];
  const sheets = await read(/worksheets[/\\][^/\\]+\.xml$/i);
  return sheets.map((sheet) => [...sheet.querySelectorAll('sheetData > row')].map((row) => cellsOf(row, strings)));
}
