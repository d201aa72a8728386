/* Carries what a visitor has typed, chosen and unfolded over to the same page, drawn anew in the other language. */

/** @typedef {HTMLInputElement} Control Or a select, or a textarea. */

/** Each control by its name, and its place among those of that name.
 * @param {Element} root @returns {Map<string, Control>} */
function controlsOf(root) {
  const controls = new Map();
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const each of root.querySelectorAll('input:not([type=file], [type=range], [readonly]), select, textarea')) {
    const name = `${each.tagName} ${each.getAttribute('name')}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    controls.set(`${name} ${counts.get(name)}`, each);
  }
  return controls;
}

/** @param {Control} control */
const propertyOf = ({ type }) => (type === 'checkbox' || type === 'radio' ? 'checked' : 'value');

/** Returns a function that puts it all back. @param {Element} root */
export function noteTyped(root) {
  const values = [...controlsOf(root)].map(([key, control]) => ({ key, value: control[propertyOf(control)] }));
  const unfolded = [...root.querySelectorAll('details')].map(({ open }) => open);

  return () => {
    let controls = controlsOf(root);
    for (const { key, value } of values) {
      const control = controls.get(key);
      if (!control || control[propertyOf(control)] === value || (control.type === 'radio' && !value)) continue;
      Object.assign(control, { [propertyOf(control)]: value });
      for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
      // One choice may bring other controls.
      controls = controlsOf(root);
    }
    root.querySelectorAll('details').forEach((details, i) => (details.open ||= Boolean(unfolded[i])));
  };
}
