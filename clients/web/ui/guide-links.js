/* Links to the guides, for the pages where a reader would look for them. An archive has no guides. */
import { h } from '../lib/dom.js';
import { href } from '../lib/router.js';
import { t } from '../strings/guides.js';

/** The main ones, by their names in docs/. They link to the manual's other pages. */
export const GUIDES = /** @type {const} */ ([
  'teams', 'protocol', 'organisers', 'contest-day', 'bad-day', 'lecturers',
]);

/** @param {typeof GUIDES[number][]} names */
export function guideLinks(...names) {
  return h('div.actions', names.map((name) => h('a.button', { href: href(`/guides/${name}`) }, t(name))));
}
