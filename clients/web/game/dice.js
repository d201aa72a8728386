/* The panel in which anyone can check a game's dice. */
import { checkDice } from '../dice/check.js';
import { sideName, sidesOf } from '../games/registry.js';
import { fill, h } from '../lib/dom.js';
import { t } from '../strings/game.js';
import { notice } from '../ui/components.js';

/** @typedef {import('../lib/types.js').Game} Game */

/** @param {Game} game @param {NonNullable<Game['dice']>} dice */
function verdict(game, dice) {
  const { seedFits, wrong } = checkDice(game.id, dice, game.moves, sidesOf(game));
  const n = game.moves.length;
  if (seedFits && !wrong.length) return notice('good', h('b', t('dicePass', { n })), h('p', t('diceLimit')));
  return notice(
    'bad',
    h('b', t('diceFail')),
    !seedFits && h('p', t('wrongSeed')),
    wrong.length > 0 && h('p', t('wrongDice', { ...wrong[0], recorded: wrong[0].recorded ?? '', n: wrong.length })),
    h('p', t('diceAdvice')),
  );
}

/** @param {Game} game @param {NonNullable<Game['dice']>} dice */
export function dicePanel(game, dice) {
  const result = h('div');
  const values = [
    [t('commitment'), dice.commitment],
    ...sidesOf(game).map((side) => [t('nonce', { side: sideName(game.rules, side) }), dice.nonces[side]]),
    [t('seed'), dice.seed],
  ];
  const check = () => fill(result, verdict(game, dice));
  return h(
    'div.card.padded.stack',
    h('p.muted', t(dice.seed ? 'diceIntro' : 'diceLater')),
    h('dl.details', values.map(([label, value]) => h('div', h('dt', label), h('dd', h('code', value || '–'))))),
    h('div', h('button.button.primary', { onclick: check, disabled: !dice.seed }, t('checkDice'))),
    result,
  );
}
