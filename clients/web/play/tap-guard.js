/* The one guard against double taps. An answer often comes between the two taps, and puts another button under the
 * finger. So after any button has been pressed, all of them rest until its work is done and a moment has passed. */

const REST_MS = 450;
/** Work that hangs must not lock the page. */
const LONGEST_WAIT_MS = 8000;

let rests = 0;

/** @param {number} ms */
const delay = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Lets the buttons rest. Call it too when a button appears that the visitor did not expect.
 * @param {Promise<unknown>} [work] */
export async function restButtons(work) {
  rests++;
  document.body.classList.add('buttons-rest');
  await Promise.all([delay(REST_MS), Promise.race([Promise.allSettled([work]), delay(LONGEST_WAIT_MS)])]);
  rests--;
  document.body.classList.toggle('buttons-rest', rests > 0);
}

export const isResting = () => rests > 0;

/** Makes a button's listener. @param {() => unknown} work */
export function guarded(work) {
  return async () => {
    if (isResting()) return;
    const done = Promise.resolve(work());
    restButtons(done);
    await done;
  };
}
