import { list } from '../lib/api.js';
import { translated } from '../ui/sentence.js';

/** Why a casual match ended without a result, or nothing if it has not.
 * @param {import('./seat-connection.js').SeatConnection} connection @param {AbortSignal} signal */
export async function readVoidReason({ snapshot: { match } }, signal) {
  if (match?.state !== 'cancelled') return '';
  /** @type {import('../lib/types.js').Ruling | undefined} */
  const ruling = (await list('/rulings', { match: match.id }, { signal })).at(-1);
  if (!ruling) return '';
  const { why, why_id: id, why_args: args } = ruling;
  return translated({ id, args }) ?? (id ? `${why[0].toUpperCase()}${why.slice(1)}.` : why);
}
