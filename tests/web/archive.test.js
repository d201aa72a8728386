import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { test } from 'node:test';
import { assertAccessible, openPage, visit } from './browser.js';
import { ARBITER, startServer, until } from './server.js';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.json': 'application/json' };

/** Serves files and nothing else, and returns its port. */
async function serveFolder(t, folder) {
  const files = createServer(async ({ url }, response) => {
    const path = join(folder, url === '/' ? 'index.html' : url);
    const content = await readFile(path).catch(() => null);
    response.writeHead(content ? 200 : 404, { 'Content-Type': TYPES[extname(path)] ?? 'image/svg+xml' }).end(content);
  });
  await once(files.listen(0, '127.0.0.1'), 'listening');
  t.after(() => files.close());
  return files.address().port;
}

test('an exported event opens from a plain file server, and every link in it leads somewhere', async (t) => {
  const server = await startServer(t, ['Alpha', '深蓝', 'Gamma']);
  for (const team of server.tokens.keys()) server.houseBot(team);
  await server.api('/events', { name: 'Spring Cup', format: 'single_elimination', best_of: 1 });
  await server.api('/events/1/start', {});
  await server.finished('/events/1');
  const game = await server.api('/games/2');
  await server.api('/matches/3/analysis', {});
  await until(async () => (await server.api('/matches/3/analysis')).state === 'done');
  await server.api('/teams/3/rename', { name: 'Delta', why: 'it was misspelt' });
  await server.api('/matches/3/ruling', { action: 'award', winner: 'Alpha', why: 'the protest is upheld', undo: true });
  await server.api('/matches', { a: 'Alpha', b: 'Delta' });
  await server.api('/matches/4/ruling', { action: 'cancel', why: 'it is of no event' });
  const folder = join(server.folder, 'site');
  execFileSync(ARBITER, ['export', folder, '--data', server.data]);
  await server.crash();

  const page = await openPage(t, { httpPort: await serveFolder(t, folder), beforeClose: server.beforeClose }, '/');
  assert.equal(await page.locator('h1').textContent(), 'Spring Cup');
  await assertAccessible(page);
  const links = (selector) => page.locator(selector).evaluateAll((all) => all.map((a) => a.getAttribute('href')));
  const [paths, files] = [new Set(['/events/1']), new Set()];
  for (const path of paths) {
    await visit(page, path);
    assert.equal(await page.locator('.state[role=alert]').count(), 0, path);
    for (const link of await links('a[href^="#/"]:not([href*="ply="])')) if (link !== '#/') paths.add(link.slice(1));
    for (const link of await links('a[download]')) files.add(link);
  }
  assert.ok(paths.has('/games/1') && paths.has('/games/2') && files.has('data/games/2.wtn'));
  for (const file of files) assert.ok((await readFile(join(folder, file))).length, file);
  await visit(page, '/games/2');
  await page.getByText(game.dice.seed).waitFor({ state: 'attached' });
  await page.locator('.chance-chart').waitFor();
  await visit(page, '/matches/3');
  await page.locator('.luck b').waitFor();
  const reasons = () => page.locator('.ruling > p > bdi').allTextContents();
  await visit(page, '/team?name=Alpha');
  assert.deepEqual(await reasons(), ['the protest is upheld']);
  await visit(page, '/team?name=Delta');
  assert.equal((await reasons()).at(-1), 'it was misspelt');
});
