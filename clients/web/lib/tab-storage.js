/* What this tab remembers across a reload. Where storage is forbidden, it lasts until then. */

/** @type {Map<string, unknown>} */
const kept = new Map();

/** @param {string} name @returns {any} Null if nothing is kept. */
export function keptInTab(name) {
  try {
    return kept.has(name) ? kept.get(name) : JSON.parse(sessionStorage.getItem(`arbiter.${name}`) ?? 'null');
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value Anything that JSON can hold. */
export function keepInTab(name, value) {
  const text = JSON.stringify(value);
  if (text === JSON.stringify(keptInTab(name))) return;
  kept.set(name, value);
  try {
    sessionStorage.setItem(`arbiter.${name}`, text);
  } catch {
    // `kept` has it.
  }
}
