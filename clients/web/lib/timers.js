/* Timers that end when the visitor leaves the page. */
import { ApiError } from './api.js';

/** @param {number} ms @param {AbortSignal} signal @param {() => void} work */
export function every(ms, signal, work) {
  if (signal.aborted) return;
  const timer = setInterval(work, ms);
  signal.addEventListener('abort', () => clearInterval(timer));
}

/** Returns a function that asks for `work`. However often it is called, the work runs at most once in `ms`, and
 * never twice at once. Work that fails is tried again.
 * @param {number} ms @param {AbortSignal} signal @param {() => unknown} work */
export function coalesce(ms, signal, work) {
  let wanted = false;
  let busy = false;
  every(ms, signal, async () => {
    if (!wanted || busy) return;
    wanted = false;
    busy = true;
    try {
      await work();
    } catch (error) {
      wanted = true;
      if (!(error instanceof ApiError)) throw error;
    } finally {
      busy = false;
    }
  });
  return () => {
    wanted = true;
  };
}
