import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, assertFits, openPage } from './browser.js';
import { startServer } from './server.js';

test('the page for teams leads to the API reference, which fits a phone in both languages', async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, server, '/kit', { locale: 'zh-CN', viewport: { width: 360, height: 800 } });
  await page.locator('a', { hasText: 'HTTP 接口参考' }).click();
  await page.locator('h1', { hasText: 'HTTP 接口参考' }).waitFor();
  await assertFits(page);

  await page.locator('header a', { hasText: 'English' }).click();
  await page.locator('h1', { hasText: 'HTTP API reference' }).waitFor();
  await page.locator('#getGame a', { hasText: /^Game$/ }).click();
  assert.equal(await page.locator(':target h3').textContent(), 'Game');
  await assertFits(page);
  await assertAccessible(page);
});
