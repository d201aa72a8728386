import { h } from '../lib/dom.js';
import { href } from '../lib/router.js';
import { name, section } from '../ui/components.js';
import { teamSeats } from './seats.js';
import { t } from './strings.js';

/** Links to the teams' seats that this browser holds, if any. */
export function teamSeatLinks() {
  const links = teamSeats().map(({ id, team }) =>
    h('a.button', { href: href('/play/seat', { team: id }) }, name(team)),
  );
  return links.length > 0 && section(t('yourTeamSeats'), h('div.actions', links));
}
