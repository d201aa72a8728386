import { allRules, rulesName } from '../games/registry.js';
import { post } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { halfWidthWithoutSpaces } from '../lib/half-width.js';
import { prefer, preference } from '../lib/preferences.js';
import { href } from '../lib/router.js';
import { field, notice, section } from '../ui/components.js';
import { button, createErrorBox, gameChoice } from './controls.js';
import { createGameForm } from './new-game.js';
import { playPage } from './page.js';
import { rulesSummary } from './rules-summary.js';
import { unfinishedSeats } from './seats.js';
import { t } from './strings.js';
import { teamSeatLinks } from './team-seat-links.js';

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
  const { node, attempt } = createErrorBox();
  const say = (/** @type {boolean} */ accept) => () =>
    attempt(async () => {
      const terms = { accept, rules: rules() };
      const { team } = await post('/play/challenges', terms, { token: halfWidthWithoutSpaces(token.value) });
      const game = accept && ` (${rulesName(terms.rules)})`;
      fill(node, notice('good', t(accept ? 'accepting' : 'refusing', { team }), game));
    });
  const buttons = h('div.actions', button(t('acceptChallenges'), say(true)), button(t('refuseChallenges'), say(false)));
  return h('details', h('summary', t('forTeams')), h('div.stack.padded', field(t('token'), token), buttons, node));
}

/** @param {import('../lib/router.js').PageRequest} request */
export default async function lobbyPage({ signal, setTitle }) {
  setTitle(t('play'));
  const rules = () => allRules.find((name) => name === preference('rules')) ?? allRules[0];
  const summary = h('div.stack', rulesSummary(rules(), true));
  const form = createGameForm(() => ({ rules: rules() }));
  const game = gameChoice(rules(), (name) => {
    prefer('rules', name);
    form.draw();
    fill(summary, rulesSummary(name, true));
  });
  const aside = h('div.stack', unfinishedGames(), summary, challengeSwitch(rules));
  const content = h('div.columns', h('div.card.padded.stack', game, form.node), aside);
  const page = await playPage(href('/play'), content, signal, form.setTerms);
  // A team's seat does not depend on casual play.
  return h('div.stack.play', teamSeatLinks(), page);
}
