import { svg } from '../lib/dom.js';
import { t } from '../strings/game.js';

/** The pips of each face, as places in a grid of three by three. */
const FACES = ['4', '26', '246', '0268', '02468', '023568'];

/** @param {number} value */
export function drawDie(value) {
  const pips = [...FACES[value - 1]].map(Number).map((place) => {
    return svg('circle', { cx: 9 + (place % 3) * 7, cy: 9 + Math.floor(place / 3) * 7, r: value === 1 ? 4 : 2.8 });
  });
  return svg(
    'svg.die',
    { viewBox: '0 0 32 32', role: 'img', 'aria-label': t('die', { n: value }) },
    svg('rect', { x: 1, y: 1, width: 30, height: 30, rx: 6 }),
    pips,
  );
}
