/* The server's refusals on Chinese pages. */
import { test } from 'node:test';
import { openPage, visit } from './browser.js';
import { startServer } from './server.js';

test('the pages for play show them in Chinese', async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, server, '/play', { locale: 'zh-CN', expected: /status of 4/ });
  const shows = (text) => page.getByRole('alert').getByText(text, { exact: true }).waitFor();

  await page.getByText('允许他人挑战本队程序').click();
  await page.getByRole('button', { name: '接受挑战' }).click();
  await shows('令牌有误，请核对后重新输入');
  await server.api('/play/terms', { most_games: 1 });
  await server.api('/play', {});
  await page.getByRole('button', { name: '开始' }).click();
  await shows('你所在的网络同时进行的对局已达上限，请先结束一局或稍后再试');

  await visit(page, '/play/seat?key=stale');
  await shows('此链接已失效，请向组织者索取新链接');

  await visit(page, '/play/editor?rules=xiangqi');
  for (const [position, text] of [
    ['3k5/9/9/9/9/9/9/9/9/RRR1K4 w', '红方的车太多，每方最多 2 个'],
    ['3k5/9/9/9/9/9/9/9/9/4K3 w', '第 0 行少于 9 个点；各行从第 9 行写到第 0 行'],
    ['R2k5/R8/9/9/9/9/9/9/9/4K4 b', '此局面下对局已经结束（将死），请摆一个还能走棋的局面'],
  ]) {
    await page.getByRole('textbox', { name: '局面' }).fill(position);
    await shows(text);
  }

  await visit(page, '/play/puzzles');
  for (const [content, text] of [
    ['[Game "Chinese Chess"]\n1. b0d1 *', '第 1 局，第 2 行：第 1 回合红方的“b0d1”：马腿被蹩'],
    ['[Game "Chinese Chess"]\n[FEN "9/9/9/9/9/9/9/9/9/4K4 w"]\n*', '第 1 局，第 2 行：FEN 标签：黑方没有将（帅），双方须各有一个'],
    ['nothing', '第 1 行未载入：这不是 FEN。'],
  ]) {
    await page.locator('[type=file]').setInputFiles({ name: 'a.pgn', mimeType: '', buffer: Buffer.from(content) });
    await shows(text);
  }

  const error = { code: 'conflict', message: 'a <b>new</b> refusal' };
  await page.route('**/api/v1/play', (route) => route.fulfill({ status: 409, json: { error } }));
  await page.getByRole('button', { name: '第 1 关', exact: true }).click();
  await shows('a <b>new</b> refusal');
  await shows('服务器拒绝了请求：a <b>new</b> refusal');
});
