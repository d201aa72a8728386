import { svg } from '../lib/dom.js';

const paths = {
  moon: 'M20 14.5A8 8 0 0 1 9.5 4 8 8 0 1 0 20 14.5z',
  sun: 'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2v2m0 16v2M2 12h2m16 0h2M5 5l1 1m12 12 1 1M5 19l1-1M18 6l1-1',
  first: 'M6 5v14M18 5l-8 7 8 7',
  back: 'M15 5l-8 7 8 7',
  forward: 'M9 5l8 7-8 7',
  last: 'M18 5v14M6 5l8 7-8 7',
  play: 'M7 5v14l12-7z',
  pause: 'M8 5v14M16 5v14',
  flip: 'M8 20V4M4 8l4-4 4 4M16 4v16m-4-4 4 4 4-4',
  download: 'M12 4v11m-5-4 5 5 5-5M5 20h14',
  link: 'M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1',
  screen: 'M3 5h18v11H3zM8 20h8m-4-4v4',
  edit: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  check: 'M5 13l4 4L19 7',
  cross: 'M6 6l12 12M18 6 6 18',
};

/** @typedef {keyof typeof paths} IconName */

/** Decoration only: give its button a label. @param {IconName} name */
export function icon(name) {
  return svg('svg.icon', { viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d: paths[name] }));
}
