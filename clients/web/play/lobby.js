import { get, post } from '../lib/api.js';
import { fill, h, useStyles } from '../lib/dom.js';
import { prefer, preference } from '../lib/preferences.js';
import { href } from '../lib/router.js';
import { rulesName } from '../strings/terms.js';
import { field, notice, section } from '../ui/components.js';
import { createGameForm } from './new-game.js';
import { button, choice, createComplaints, playPage } from './parts.js';
import { spellings } from './positions.js';
import { unfinishedSeats } from './seats.js';
import { t } from './strings.js';

const GAMES_LISTED = 5;

function unfinishedGames() {
  const links = unfinishedSeats()
    .slice(0, GAMES_LISTED)
    .map(({ id, rules = '' }) =>
      h('a.button', { href: href(`/play/${id}`) }, t('resume', { rules: rulesName(rules), id })),
    );
  return links.length > 0 && section(t('yourGames'), h('div.actions', links));
}

/** @param {() => string} rules The game that is chosen on the page. */
function challengeSwitch(rules) {
  const token = h('input', { type: 'password', autocomplete: 'off' });
  const { node, attempt } = createComplaints();
  const say = (/** @type {boolean} */ accept) => () =>
    attempt(async () => {
      const terms = { accept, rules: rules() };
      const { team } = await post('/play/challenges', terms, { token: token.value.replaceAll(' ', '') });
      const game = accept && ` (${rulesName(terms.rules)})`;
      fill(node, notice('good', t(accept ? 'accepting' : 'refusing', { team }), game));
    });
  const buttons = h('div.actions', button(t('acceptChallenges'), say(true)), button(t('refuseChallenges'), say(false)));
  return h('details', h('summary', t('forTeams')), h('div.stack.padded', field(t('token'), token), buttons, node));
}

/** @param {import('../lib/router.js').Visit} visit */
export default async function lobbyPage({ signal, setTitle }) {
  const [terms] = await Promise.all([get('/play', {}, { signal }), useStyles('play/play.css')]);
  setTitle(t('play'));
  const games = Object.keys(spellings);
  const rules = () => games.find((name) => name === preference('rules')) ?? games[0];
  const form = createGameForm(terms, () => ({ rules: rules() }));
  const game = choice(t('game'), games.map((name) => [name, rulesName(name)]), rules(), (name) => {
    prefer('rules', name);
    form.draw();
  });
  const aside = () => h('div.stack', unfinishedGames(), challengeSwitch(rules));
  return playPage('newGame', terms, () =>
    h('div.columns', h('div.card.padded.stack', game, form.node), aside()),
  );
}
