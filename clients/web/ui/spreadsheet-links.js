import { download } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { strings } from '../lib/i18n.js';
import { downloadLink } from './components.js';

const t = strings({ forExcel: ['{table} (Excel)', '{table}（Excel）'] });

/** Offers a table for Excel, and beside that as CSV.
 * @param {string} table Its name. @param {string} path Its route, without the extension.
 * @param {import('../lib/api.js').Query} [query] */
export function spreadsheetLinks(table, path, query) {
  return h(
    'span.button-pair',
    downloadLink(download(`${path}.xlsx`, query), t('forExcel', { table })),
    h('a.button', { href: download(`${path}.csv`, query), download: '', 'aria-label': `${table} CSV` }, 'CSV'),
  );
}
