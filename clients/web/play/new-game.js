/* The form that starts a game, from the usual start or from a set position. */
import { h } from '../lib/dom.js';
import { prefer } from '../lib/preferences.js';
import { sideName } from '../strings/terms.js';
import { button, choice, createComplaints, refill } from './parts.js';
import { sidesOf } from './positions.js';
import { startGame, storedList } from './seats.js';
import { strengthName, t } from './strings.js';

/** @typedef {{rules: string, position?: string, side?: string}} Start `side` is the one to move. */

/** Minutes, and seconds added after each move. */
const CLOCKS = ['3+2', '10+5', '30+10'];
const PACES = { slow: 1000, fast: 100 };
const USUAL = { way: 'engine', strength: 'medium', second: 'medium', team: '', side: '0', clock: '', pace: 'slow' };

/** @param {typeof USUAL} chosen @param {Start} start */
function wishOf({ way, strength, second, team, side, clock, pace }, { rules, position, side: first }) {
  const opponent = { screen: 'me', friend: 'friend', team: `team:${team}` }[way] ?? `engine:${strength}`;
  const mine = side === '0' ? ['me', opponent] : [opponent, 'me'];
  const bySide = way === 'engines' ? [`engine:${strength}`, `engine:${second}`] : mine;
  const [a, b] = !first || first === sidesOf(rules)[0] ? bySide : bySide.reverse();
  if (way === 'engines') return { rules, position, a, b, pace_ms: pace === 'fast' ? PACES.fast : PACES.slow };
  const [minutes, seconds] = clock.split('+').map(Number);
  return { rules, position, a, b, ...(clock && { clock_ms: minutes * 60000, increment_ms: seconds * 1000 }) };
}

/** Call `draw` again when the start's rules change. @param {import('./types.js').Terms} terms
 * @param {() => Start} start */
export function createGameForm(terms, start) {
  /** @type {typeof USUAL} */
  const chosen = { ...USUAL, ...storedList('game')[0] };
  const rows = h('div.stack');
  const complaints = createComplaints();
  const [engine] = terms.engines;
  const offered = { engine, screen: true, friend: true, team: terms.teams[0], engines: engine };
  const ways = /** @type {(keyof typeof offered)[]} */ (Object.keys(offered)).filter((way) => offered[way]);

  /** Falls back on the first option. @param {keyof typeof USUAL} key @param {string} label
   * @param {[string, string][]} options */
  function row(key, label, options) {
    if (!options.some(([value]) => value === chosen[key])) chosen[key] = options[0][0];
    return choice(label, options, chosen[key], (value) => {
      chosen[key] = value;
      prefer('game', JSON.stringify([chosen]));
      draw();
    });
  }

  function draw() {
    const sides = sidesOf(start().rules).map((side) => sideName(side));
    const wayRow = row('way', t('way'), ways.map((way) => [way, t(way)]));
    const { way } = chosen;
    /** @type {[string, string][]} */
    const strengths = terms.engines.map((engine) => [engine, strengthName(engine)]);
    /** @type {[string, string][]} */
    const clocks = CLOCKS.map((clock) => {
      const [minutes, seconds] = clock.split('+');
      return [clock, t('timeControl', { minutes, seconds })];
    });
    if (way !== 'team') clocks.unshift(['', t('noClock')]);
    refill(
      rows,
      wayRow,
      way === 'engine' && row('strength', t('strength'), strengths),
      way === 'team' && row('team', t('teamName'), terms.teams.map((team) => [team, team])),
      way === 'engines'
        ? [
            row('strength', t('strengthOf', { side: sides[0] }), strengths),
            row('second', t('strengthOf', { side: sides[1] }), strengths),
            row('pace', t('pace'), [['slow', t('slow')], ['fast', t('fast')]]),
          ]
        : [
            way !== 'screen' && row('side', t('side'), sides.map((name, i) => [String(i), name])),
            row('clock', t('clock'), clocks),
          ],
    );
  }

  const starter = button(t('start'), begin, 'primary');
  async function begin() {
    starter.disabled = true;
    await complaints.attempt(() => startGame(wishOf(chosen, start())));
    starter.disabled = false;
  }

  draw();
  return { node: h('div.stack', rows, complaints.node, starter), draw };
}
