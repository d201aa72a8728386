import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, openPage, visit } from './browser.js';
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
