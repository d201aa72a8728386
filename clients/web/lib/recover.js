/* Mends a page whose files did not all arrive, as when the server was restarting. A browser remembers a module that
 * failed, so the whole document must be loaded again. This file imports nothing, so that it runs when others cannot. */

const RETRY_MS = 2000;
/** If loading again has not helped, the error stays this long to be read. */
const PAUSE_MS = 20000;

const sleep = (/** @type {number} */ ms) => new Promise((resume) => setTimeout(resume, ms));
const isServed = () => fetch('icon.svg', { cache: 'no-store' }).then(({ ok }) => ok, () => false);

/** @param {AbortSignal} [signal] Calls it off. */
export async function loadAgainWhenServed(signal) {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
  if (navigation?.type === 'reload') await sleep(PAUSE_MS - performance.now());
  while (!signal?.aborted) {
    await sleep(RETRY_MS);
    if ((await isServed()) && !signal?.aborted) return location.reload();
  }
}

addEventListener('load', () => {
  const styled = [...document.styleSheets].every(hasRules);
  if (!styled || document.querySelector('.unstarted')) loadAgainWhenServed();
});

/** The rules of a sheet that failed cannot be read. @param {CSSStyleSheet} sheet */
function hasRules(sheet) {
  try {
    return sheet.cssRules.length > 0;
  } catch {
    return false;
  }
}
