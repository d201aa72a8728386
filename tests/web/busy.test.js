/* The site before a server that is too busy to answer. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openPage } from './browser.js';
import { startServer } from './server.js';

const error = { code: 'unavailable', message: 'the server is too busy to answer; try again soon' };

test('a read that is turned away is tried again, and a change is not', async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, server, '/kit', { expected: /status of 503/ });
  const methods = [];
  await page.route('**/api/v1/play', (route) => {
    const method = route.request().method();
    const isFirst = !methods.includes(method);
    methods.push(method);
    if (!isFirst) return route.continue();
    return route.fulfill({ status: 503, headers: { 'Retry-After': '10' }, json: { error } });
  });
  const answers = await page.evaluate(async () => {
    const { get, post } = await import('./lib/api.js');
    return [(await get('/play')).enabled, await post('/play').catch((refusal) => refusal.status)];
  });
  assert.deepEqual(answers, [true, 503]);
  assert.deepEqual(methods, ['GET', 'GET', 'POST']);
});
