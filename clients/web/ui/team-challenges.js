/* A team's challenges to and from other teams, on the page for teams. */
import { rulesName } from '../games/registry.js';
import { ApiError, get, post } from '../lib/api.js';
import { fill, h, patch } from '../lib/dom.js';
import { follow } from '../lib/follow.js';
import { isolated } from '../lib/isolated.js';
import { href } from '../lib/router.js';
import { t } from '../strings/kit.js';
import { sentences } from '../strings/sentences/challenges.js';
import { facts, field, notice, section } from './components.js';
import { matchLength, timeControl } from './matches.js';
import { refusalText } from './refusal.js';

/** @typedef {{from: string, to: string, settings: import('../lib/types.js').Settings, match: number | null}} Challenge
 */
/** @typedef {{team: string, items: Challenge[]}} Challenges */

/** No stream tells of a challenge. */
const POLL_MS = 3000;

/** @param {Challenge} challenge @param {string} team The reader's. */
function challengeLine({ from, to, settings, match }, team) {
  const button = (/** @type {'accept' | 'withdraw'} */ act) =>
    h('button.button', { type: 'button', 'data-act': act, 'data-from': from }, t(act));
  const about = facts(
    h('b', t('whoChallenges', { from: isolated(from), to: isolated(to) })),
    rulesName(settings.rules),
    matchLength(settings),
    timeControl(settings),
  );
  const link = match && h('a.button', { href: href(`/matches/${match}`) }, t('accepted', { match }));
  return h('div.card.padded.actions', about, link || button(from === team ? 'withdraw' : 'accept'));
}

/** @param {() => string} typedToken @param {() => object} chosenSettings @param {AbortSignal} signal */
export async function teamChallenges(typedToken, chosenSettings, signal) {
  const opponent = h('input', { autocomplete: 'off' });
  const [outcome, lines] = [h('div.stack'), h('div.stack', { onclick })];
  /** @type {string | null} The token that the server last took. */
  let token = null;

  /** @returns {Promise<Challenges | null>} */
  async function read() {
    try {
      return token === null ? null : await get('/team-challenges', {}, { token, signal });
    } catch (error) {
      if (!(error instanceof ApiError) || error.isPassing()) throw error;
      token = null;
      return null;
    }
  }

  /** @param {Challenges | null} reply */
  function draw(reply) {
    const none = reply?.items.length === 0 && h('p.muted', t('noChallenges'));
    patch(lines, none, reply?.items.map((challenge) => challengeLine(challenge, reply.team)));
  }
  const refresh = await follow(signal, read, draw, { everyMs: POLL_MS });

  /** Without a body, it only reads. @param {string} path @param {object} [body] */
  async function send(path, body) {
    const options = { token: typedToken(), signal };
    fill(outcome);
    try {
      await (body ? post(path, body, options) : get(path, {}, options));
      token = options.token;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      fill(outcome, notice('bad', refusalText(error, { sentences })));
    }
    refresh();
  }

  /** @param {Event} event */
  function onclick({ target }) {
    const { act, from } = target instanceof HTMLElement ? target.dataset : {};
    if (act === 'accept') send('/team-challenges', { opponent: from });
    if (act === 'withdraw') send('/team-challenges/withdraw', {});
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    if (opponent.value.trim()) send('/team-challenges', { opponent: opponent.value.trim(), ...chosenSettings() });
    else fill(outcome, notice('bad', t('opponentNeeded')));
  }

  const form = h(
    'form.card.padded.inline-form',
    { onsubmit, novalidate: true },
    field(t('opponent'), opponent),
    h('button.button.primary', t('askTeam')),
    h('button.button', { type: 'button', onclick: () => send('/team-challenges') }, t('ourChallenges')),
  );
  return section(t('otherTeam'), h('div.stack', h('p.muted', t('otherTeamHint')), form, outcome, lines));
}
