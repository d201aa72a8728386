/* The page at which a person or an operator plays for a team. Its address names the team, so that one browser can
 * hold several teams' seats. */
import { ApiError, get } from '../lib/api.js';
import { h, useStyles } from '../lib/dom.js';
import { setAddress } from '../lib/router.js';
import { notice } from '../ui/components.js';
import { refusalText } from '../ui/refusal.js';
import { readLastResult } from './last-result.js';
import { guardLeaving } from './leave-guard.js';
import { showMatch } from './match.js';
import { SeatConnection } from './seat-connection.js';
import { forgetTeamSeat, keepTeamSeat, teamSeatAt, teamSeats, unnamedTeamSecret } from './seats.js';
import { t } from './strings.js';
import { teamSeatLinks } from './team-seat-links.js';

const PATH = '/play/seat';

/** @param {URLSearchParams} query */
function secretFor(query) {
  if (query.has('key')) return query.get('key') ?? '';
  if (query.has('team')) return teamSeatAt(Number(query.get('team')))?.secret;
  return teamSeats()[0]?.secret ?? unnamedTeamSecret();
}

/** Stores the seat, with the match that is played there. @param {SeatConnection} connection */
function remember({ snapshot: { id: match, team = '', team_id: id = 0 }, token: secret = '' }) {
  const kept = teamSeatAt(id);
  const seen = kept?.secret === secret ? (kept.matches ?? []) : [];
  const matches = match && match !== seen[0] ? [match, ...seen.slice(0, 1)] : seen;
  const seat = { id, team, secret, matches };
  if (JSON.stringify(seat) !== JSON.stringify(kept)) keepTeamSeat(seat);
}

/** @param {import('../lib/router.js').PageRequest} request */
export default async function teamSeatPage(request) {
  const { query, signal, setTitle } = request;
  await useStyles('play/play.css');
  setTitle(t('play'));
  const page = (/** @type {HTMLElement | false} */ first) =>
    h('div.stack.play', h('h1', t('play')), first, teamSeatLinks());
  if (!query.has('key') && !query.has('team') && teamSeats().length > 1) return page(false);

  const token = secretFor(query);
  let snapshot;
  try {
    snapshot = await get(PATH, {}, { token, signal });
  } catch (error) {
    // A link that holds no seat is an answer, and trying again would not change it.
    if (!(error instanceof ApiError) || error.status !== 403) throw error;
    for (const seat of teamSeats()) if (seat.secret === token) forgetTeamSeat(seat.id);
    return page(notice('bad', refusalText(error)));
  }
  const connection = new SeatConnection(PATH, token, signal, snapshot);
  remember(connection);
  setAddress(PATH, { team: snapshot.team_id });
  const guard = guardLeaving(connection);
  return showMatch(request, connection, {
    onChange() {
      remember(connection);
      guard();
    },
    readNote: () => readLastResult(connection.snapshot, teamSeatAt(snapshot.team_id)?.matches ?? [], signal),
  });
}
