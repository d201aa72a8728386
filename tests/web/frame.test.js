import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, openPage, signIn, visit } from './browser.js';
import { startServer } from './server.js';

test('language and colours follow the browser, can be switched, and are remembered', async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, server, '/', { locale: 'zh-TW', colorScheme: 'dark' });
  const looks = () => page.evaluate(() => [document.documentElement.lang, document.documentElement.dataset.theme]);
  assert.deepEqual(await looks(), ['zh-CN', 'dark']);
  await assertAccessible(page);

  await page.getByRole('button', { name: 'English' }).press('Enter');
  await page.getByRole('button', { name: 'Switch to light colours' }).click();
  await page.reload();
  await page.getByRole('link', { name: 'Live' }).waitFor();
  assert.deepEqual(await looks(), ['en-GB', 'light']);

  await visit(page, '/nowhere');
  assert.equal(await page.locator('h1').textContent(), 'There is no such page');
});

test('leaving a page that waits for a reply is no fault, and a real one is still reported', async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, server, '/organiser');
  page.removeAllListeners('pageerror');
  const firstFault = page.waitForEvent('pageerror');
  await page.route('**/organisers/me', () => {});
  const sent = page.waitForRequest('**/organisers/me');
  await signIn(page, server.token);
  await sent;
  await visit(page, '/teams');
  await page.evaluate(() => void Promise.reject(new Error('a real fault')));
  assert.equal((await firstFault).message, 'a real fault');
});
