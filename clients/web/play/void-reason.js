import { list } from '../lib/api.js';
import { translated } from '../ui/sentence.js';
import { seatAt } from './seats.js';
import { t } from './strings.js';

/** @param {number | null} match @param {AbortSignal} signal */
async function readLastReason(match, signal) {
  /** @type {import('../lib/types.js').Ruling | undefined} */
  const ruling = (await list('/rulings', { match }, { signal })).at(-1);
  if (!ruling) return '';
  const { why, why_id: id, why_args: args } = ruling;
  return translated({ id, args }) ?? (id ? `${why[0].toUpperCase()}${why.slice(1)}.` : why);
}

/** Why a casual match, or the rematch that this browser wanted, ended without a result. Otherwise nothing.
 * @param {import('./seat-connection.js').SeatConnection} connection @param {AbortSignal} signal */
export async function readVoidReason({ snapshot: { match, rematch, rematch_state } }, signal) {
  if (rematch_state === 'cancelled' && seatAt(rematch))
    return t('rematchOff', { why: await readLastReason(rematch, signal) });
  return match?.state === 'cancelled' ? readLastReason(match.id, signal) : '';
}
