/* A game's page names each program that played in it. */
import assert from 'node:assert/strict';
import { connect } from 'node:net';
import { test } from 'node:test';
import { assertFits, openPage } from './browser.js';
import { startServer, until } from './server.js';

test('a program that took over is named with its first ply, in both languages', async (t) => {
  const server = await startServer(t, ['Alpha', 'Beta']);
  const bots = server.scriptedBots('Alpha', 'Beta');
  await server.api('/matches', { a: 'Alpha', b: 'Beta' });
  await bots.play();
  await bots.play();
  await bots.turn();
  const socket = connect(server.port, '127.0.0.1').unref().on('error', () => socket.destroy());
  const hello = { type: 'hello', protocol: 1, token: server.tokens.get('Alpha'), agent: '深蓝 <b>2.0</b>' };
  socket.write(`${JSON.stringify(hello)}\n`);
  await until(async () => (await server.api('/games/1')).takeovers.length);

  for (const [locale, expected] of [
    ['en-GB', ['Red program', 'It gave no name', 'Red program, from ply 3', hello.agent]],
    ['zh-CN', ['红方程序', '未提供名称', '红方程序（第 3 手起）', hello.agent]],
  ]) {
    const page = await openPage(t, server, '/games/1', { locale });
    assert.deepEqual((await page.locator('.details dt, .details dd').allTextContents()).slice(0, 4), expected);
    await assertFits(page);
  }
});
