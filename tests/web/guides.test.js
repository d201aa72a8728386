import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, assertFits, openPage, signIn, visit } from './browser.js';
import { startServer } from './server.js';

const PHONE = { locale: 'zh-CN', viewport: { width: 360, height: 800 }, expected: /404.*guides\/nothing/ };

test('the guides are on the site, in Chinese, on a phone', async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, server, '/kit', PHONE);
  const titled = (title) => page.locator('main h1', { hasText: title }).waitFor();
  const click = (words) => page.locator('main a', { hasText: words }).first().click();
  const open = async (title) => {
    await click(title);
    await titled(title);
    await assertFits(page);
  };
  /** Waits until a heading has the focus, and is in the upper half of the screen. */
  const scrolledTo = (words) =>
    page.waitForFunction((wanted) => {
      const { top } = document.activeElement.getBoundingClientRect();
      return document.activeElement.textContent === wanted && top >= 0 && top < window.innerHeight / 2;
    }, words);

  await t.test('the page for teams leads to their guide and to the protocol', async () => {
    await open('参赛队指南');
    assert.equal(await page.title(), '参赛队指南 · Arbiter');
    await page.goBack();
    await titled(/^参赛队$/);
    await open('程序通信协议');
    await assertAccessible(page);
  });

  await t.test('a link goes to its heading, each time, and Back returns to where it was', async () => {
    for (let time = 0; time < 2; time++) {
      await page.locator('main nav a', { hasText: '断线重连' }).click();
      await scrolledTo('断线重连');
    }
    await click('本队的配额');
    await scrolledTo("One team's share");
    await page.goBack();
    await scrolledTo('move');
  });

  await t.test('a change of language keeps the place', async () => {
    await visit(page, '/guides/protocol?at=clocks');
    await scrolledTo('计时');
    await page.locator('.site-header .language').click();
    await scrolledTo('Clocks');
    await page.locator('.site-header .language').click();
    await scrolledTo('计时');
  });

  await t.test('an organiser finds the guides before signing in, and after', async () => {
    await visit(page, '/organiser');
    await open('办赛指南');
    const advice = page.locator('td', { hasText: '8 或 9' });
    assert.equal(await advice.getAttribute('data-column'), '16 支队伍所需轮数');
    await visit(page, '/organiser');
    await signIn(page, server.token);
    await page.locator('.organiser-bar').waitFor();
    await open('出了问题怎么办');
    assert.match(await page.locator('tr', { hasText: '队名写错了' }).textContent(), /arbiter team rename Alpah Alpha/);
  });

  await t.test('a page with no Chinese says so, and so does the link to it', async () => {
    assert.match(await page.locator('tr', { hasText: '骰子不公平' }).textContent(), /验证骰子（英文）/);
    assert.equal(await page.locator('main .notice').count(), 0);
    await click('验证骰子');
    await scrolledTo('The dice');
    assert.equal(await page.locator('main .notice').textContent(), '本页只有英文版。');
    assert.equal(await page.locator('article').getAttribute('lang'), 'en-GB');
  });

  await t.test('the menu lists them all, and a wrong name is no page', async () => {
    await page.locator('.site-header a', { hasText: '指南' }).click();
    await titled(/^指南$/);
    const titles = await page.locator('main h2').allTextContents();
    assert.deepEqual(titles, ['参赛队指南', '程序通信协议', '办赛指南', '多棋种比赛日', '出了问题怎么办', '课程对战指南']);
    for (const name of ['nothing', '../api/v1/teams']) {
      await visit(page, `/guides/${name}`);
      await titled('没有这个页面');
    }
  });
});
