/* A record file that is dropped on any page is opened on the page /replay. */
import { go } from '../lib/router.js';

/** @type {{file: File | null, encoding?: string}} */
export const dropped = { file: null };

/** @param {File | undefined} file @param {string} [encoding] Without it, the server finds one. */
export function openRecord(file, encoding) {
  if (!file) return;
  dropped.file = file;
  dropped.encoding = encoding;
  go('/replay');
}

/** A page that wants drops for itself calls preventDefault on them, or has a file input to take them. */
export function acceptDrops() {
  const isOurs = (/** @type {DragEvent} */ event) =>
    !event.defaultPrevented &&
    event.dataTransfer?.types.includes('Files') &&
    !(event.target instanceof HTMLInputElement && event.target.type === 'file');
  addEventListener('dragover', (event) => {
    if (isOurs(event)) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    openRecord(event.dataTransfer?.files[0]);
  });
}
