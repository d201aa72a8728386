import { ApiError } from '../lib/api.js';

const DEADLINE_MS = 6000;

/** On a bad network a request can hang for minutes, while a clock runs. This one fails in time to be sent again.
 * @template T @param {AbortSignal} signal @param {(signal: AbortSignal) => Promise<T>} request */
export async function withDeadline(signal, request) {
  signal.throwIfAborted();
  const limit = new AbortController();
  const stop = () => limit.abort();
  const timer = setTimeout(stop, DEADLINE_MS);
  signal.addEventListener('abort', stop);
  try {
    return await request(limit.signal);
  } catch (error) {
    if (limit.signal.aborted && !signal.aborted) throw new ApiError(0, 'offline', 'the server did not answer');
    throw error;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', stop);
  }
}
