/* The text of a file that is read in the browser, and sent nowhere. */

/** A byte-order mark overrules `encoding`. @param {Blob} file @param {string} encoding @returns {Promise<string>} */
function readAs(file, encoding) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, encoding);
  });
}

/** A Chinese Excel or Notepad saves in GB18030. @param {Blob} file */
export async function readText(file) {
  const text = await readAs(file, 'utf-8');
  return text.includes('\uFFFD') ? readAs(file, 'gb18030') : text;
}
