import { list } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { t } from '../strings/common.js';
import { badge, name, pageHeader } from '../ui/components.js';

/** @param {import('../lib/router.js').Visit} visit */
export default async function front({ signal, setTitle }) {
  const matches = await list('/matches', { state: 'unfinished' }, { signal });
  setTitle(t('live'));
  const lines = matches.map((match) => h('li', name(match.a), ' – ', name(match.b), ' ', badge(match.state)));
  return h('div', pageHeader(t('live')), h('ul', lines));
}
