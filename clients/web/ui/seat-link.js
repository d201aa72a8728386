/* The way back to a team's seat, on every other page of its tab, while the team has a match to play. */
import { ApiError, get } from '../lib/api.js';
import { h, patch } from '../lib/dom.js';
import { href } from '../lib/router.js';
import { keepInTab, keptInTab } from '../lib/tab-storage.js';
import { t } from '../strings/common.js';

/** @typedef {{teamId: number, hasMatch: boolean}} TabSeat */

const SEAT_PATH = '/play/seat';
const CHECK_MS = 5000;

/** @returns {TabSeat | null} */
const tabSeat = () => keptInTab('seat');

/** @param {TabSeat} seat */
export const keepTabSeat = (seat) => keepInTab('seat', seat);

/** The seat itself is not asked, since the team would then count as present. @param {number} teamId */
async function hasUnfinishedMatch(teamId) {
  const { name } = await get(`/teams/${teamId}`);
  return (await get('/matches', { team: name, state: 'unfinished', limit: 1 })).items.length > 0;
}

export function createSeatLink() {
  const node = h('div.seat-link');
  let isAway = false;

  function draw() {
    const seat = isAway ? tabSeat() : null;
    const address = seat?.hasMatch && href(SEAT_PATH, { team: seat.teamId });
    patch(node, address ? h('a', { href: address }, t('backToSeat')) : null);
  }

  async function check() {
    const seat = tabSeat();
    if (!seat || !isAway) return;
    try {
      const hasMatch = await hasUnfinishedMatch(seat.teamId);
      if (isAway && tabSeat()?.teamId === seat.teamId) keepTabSeat({ ...seat, hasMatch });
      draw();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    }
  }

  /** @param {string} path That of the page which is shown. */
  function showOn(path) {
    isAway = path !== SEAT_PATH;
    draw();
    check();
  }

  setInterval(check, CHECK_MS);
  return { node, showOn };
}
