/* What is being played: small live boards, and a list of the matches that have none. */
import { h, patch } from '../lib/dom.js';
import { href } from '../lib/router.js';
import { coalesce, every } from '../lib/timers.js';
import { t } from '../strings/contest.js';
import { section } from '../ui/components.js';
import { matchName } from '../ui/match-names.js';
import { matchList } from '../ui/matches.js';
import { emptyState } from '../ui/states.js';
import { boardChooser, createLiveBoards, TICK_MS } from './live-boards.js';

const MOST_BOARDS = 8;
const CHOOSE_MS = 500;

/** @param {import('./broadcast.js').Broadcast} broadcast
 * @param {() => import('../lib/types.js').Contest[]} events To name each match's event. */
export async function nowPlaying(broadcast, events) {
  const choose = boardChooser(broadcast, MOST_BOARDS);
  const boards = createLiveBoards(broadcast, {
    address: (id) => href(`/matches/${id}`),
    label: (match) =>
      [matchName(match), events().find(({ id }) => id === match.event)?.name].filter(Boolean).join(' · '),
  });
  const rest = h('div.others');

  async function update() {
    const ids = choose();
    await boards.show(ids);
    const others = broadcast.live().filter(({ id }) => !ids.includes(id));
    boards.node.hidden = ids.length === 0;
    patch(
      rest,
      ids.length === 0 && h('div.card', emptyState(t('nothingLive'), t('nothingLiveHint'))),
      ids.length === MOST_BOARDS && others.length > 0 && section(t('alsoLive'), matchList(others, events())),
    );
  }

  await update();
  every(CHOOSE_MS, broadcast.signal, coalesce(CHOOSE_MS, broadcast.signal, update));
  every(TICK_MS, broadcast.signal, boards.paint);
  return h('div.stack', boards.node, rest);
}
