/* Keys that work anywhere on a page. */

/** Whether a key belongs to the browser or to the control that has the focus. @param {KeyboardEvent} event */
function isTaken({ altKey, ctrlKey, metaKey, defaultPrevented, key, target }) {
  const owners = key === ' ' ? 'input, select, textarea, button, summary' : 'input, select, textarea, .scroller';
  return altKey || ctrlKey || metaKey || defaultPrevented || (target instanceof Element && target.matches(owners));
}

/** @param {Record<string, () => void>} keys By the name of each. @param {AbortSignal} signal */
export function bindKeys(keys, signal) {
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (!keys[event.key] || isTaken(event)) return;
    event.preventDefault();
    keys[event.key]();
  };
  document.addEventListener('keydown', onKey, { signal });
}
