/* Choices that this browser remembers. Where storage is forbidden, they last until the page is closed. */

/** @type {Map<string, string>} */
const chosen = new Map();

/** @param {string} name */
export function preference(name) {
  try {
    return chosen.get(name) ?? localStorage.getItem(`arbiter.${name}`);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} value */
export function prefer(name, value) {
  chosen.set(name, value);
  try {
    localStorage.setItem(`arbiter.${name}`, value);
  } catch {
    // `chosen` has it.
  }
}
