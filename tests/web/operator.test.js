/* An operator plays an event's matches for a team, on a phone and in Chinese. */
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { assertAccessible, assertFits, atPly, openPage, piecesOn, visit } from './browser.js';
import { actionsSent, loseReply, myTurn, nextPoll, press, status, swipe, tap } from './playing.js';
import { startServer, until } from './server.js';

const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, locale: 'zh-CN', expected: /net::ERR_|40[03]/ };

const says = (page, text) => page.locator('.play-panel').getByText(text).waitFor();
const movesOf = async (server, game) => (await server.api(`/games/${game}`)).moves.map(({ move }) => move);

async function type(page, text) {
  await page.getByLabel('输入着法').fill(text);
  await page.keyboard.press('Enter');
}

/** The operator's team, 深蓝, moves first in the first game. */
async function seatOperator(t) {
  const server = await startServer(t, ['深蓝', '青云', '远航']);
  const { secret } = await server.api('/teams/1/seat', { why: '程序不联网' });
  const page = await openPage(t, server, `/play/seat?key=${secret}`, PHONE);
  return { server, page };
}

async function startEvent(server, terms) {
  const event = { name: '决赛', format: 'single_elimination', teams: ['深蓝', '青云'], clock_ms: 600000, ...terms };
  const { id } = await server.api('/events', event);
  await server.api(`/events/${id}/start`, {});
}

describe('an operator', { concurrency: 2 }, () => {
  test('plays a match of xiangqi', async (t) => {
    const { server, page } = await seatOperator(t);
    const bot = server.scriptedBots('青云');
    await page.evaluate(() => {
      window.notesPlayed = 0;
      window.OscillatorNode.prototype.start = () => window.notesPlayed++;
      window.OscillatorNode.prototype.stop = () => {};
    });
    await page.locator('h1').tap();
    await startEvent(server, { rules: 'xiangqi', best_of: 3 });
    const sent = actionsSent(page);

    await t.test('the start of a game is announced in words, by a sound and in the title', async () => {
      await says(page, '第 1 局已开始计时，我方为红方，对手是 青云。');
      assert.match(await page.title(), /^● 请按“准备好了”开始 · 深蓝/);
      assert.ok(await page.evaluate(() => window.notesPlayed > 0));
      await assertFits(page);
      await press(page, '准备好了');
      await myTurn(page, 0);
    });

    await t.test('a swipe plays nothing, and a move on the board waits to be confirmed', async () => {
      await tap(page, 'h2');
      await swipe(page, 'e2', 0, -80);
      await nextPoll(page);
      assert.equal(await page.locator('.question').count(), 0);
      await tap(page, 'd2');
      await says(page, '走 炮二平六？');
      await tap(page, 'e2', 'e2');
      await says(page, '走 炮二平五？');
      await nextPoll(page);
      assert.deepEqual(sent, ['ready']);
    });

    await t.test('a move that is not confirmed is marked, and sounds until it is', async () => {
      await page.locator('.play-status[data-unconfirmed]').waitFor();
      const notes = await page.evaluate(() => window.notesPlayed);
      await assertAccessible(page);
      await until(() => page.evaluate((before) => window.notesPlayed > before, notes));
      await press(page, '确认走棋');
      await atPly(page, 1);
      assert.deepEqual(await movesOf(server, 1), ['h2e2']);
      assert.equal(await page.locator('[data-unconfirmed]').count(), 0);
    });

    await t.test('no link leaves a match, and after the Back button one leads to it again', async () => {
      assert.equal(await page.locator('a:visible').count(), 0);
      await visit(page, '/events');
      await page.reload();
      await page.getByRole('link', { name: 'Arbiter' }).waitFor();
      await page.getByRole('link', { name: '回到对局' }).click();
      await atPly(page, 1);
      assert.equal(await page.locator('a:visible').count(), 0);
      await Promise.all([page.waitForEvent('dialog', (dialog) => dialog.type() === 'beforeunload'), page.reload()]);
      await atPly(page, 1);
    });

    await t.test('the move box says why it refuses', async () => {
      await type(page, '马二进三');
      await says(page, '还没轮到你走');
      await bot.play('h9g7');
      await myTurn(page, 2);
      const refused = { 好棋: '无法识别这步着法', 'b0-d1': '马腿被蹩', Cd3: '请写明是哪一个', 炮二平五: '红方没有炮能这样走' };
      for (const [text, reason] of Object.entries(refused)) {
        await type(page, text);
        await says(page, reason);
      }
    });

    await t.test('the move box takes Chinese, WXF and full-width letters', async () => {
      for (const [text, move] of [['Ｈ０－Ｇ２', '马二进三'], ['P7+1', '兵七进一'], ['炮八平六', '炮八平六']]) {
        await type(page, text);
        await says(page, `走 ${move}？`);
      }
    });

    await t.test('a move on its way says so, and leaves the box though its reply is lost', async () => {
      const isAction = (url) => url.pathname.endsWith('/play/seat') && !url.search;
      const held = new Promise((resolve) => {
        page.route(isAction, (route) => (route.request().method() === 'POST' ? resolve(route) : route.continue()));
      });
      await nextPoll(page);
      await page.keyboard.press('Enter');
      await status(page, '正在发送着法');
      assert.equal(await page.locator('.question').count(), 0);
      await loseReply(server, await held);
      await page.unroute(isAction);
      await atPly(page, 3);
      assert.equal((await movesOf(server, 1))[2], 'b2d2');
      assert.equal(await page.getByLabel('输入着法').inputValue(), '');
    });

    await t.test('the opponent’s move ends a look at an earlier position', async () => {
      await page.locator('.move').first().click();
      await atPly(page, 1);
      await bot.play('i9h9');
      await myTurn(page, 4);
    });

    await t.test('an earlier position is shown with the present clocks and side to move', async () => {
      await page.locator('.move').first().click();
      await atPly(page, 1);
      await says(page, '正在回看');
      assert.equal(await page.locator('.play-status').textContent(), '对方走了 车９平８，轮到你走');
      assert.equal(await page.locator('.bar[data-to-move]').getAttribute('data-side'), 'red');
      const clock = page.locator('.bar[data-side=red] .clock');
      const before = await clock.textContent();
      await until(async () => (await clock.textContent()) !== before);
      await press(page, '回到当前局面');
    });

    await t.test('the seat outlasts a rename and a restart, and says when the server is away', async () => {
      await server.api('/teams/1/rename', { name: '深蓝一队', why: '更正' });
      await page.locator('.bar[data-side=red]').getByText('深蓝一队').waitFor();
      await type(page, '马二进三');
      await says(page, '走 马二进三？');
      await server.crash();
      await page.locator('.offline:not(:empty)').waitFor();
      await press(page, '确认走棋');
      await page.locator('.errors .notice.bad').waitFor();
      await server.start();
      server.scriptedBots('青云');
      await page.locator('.offline:empty').waitFor({ state: 'attached' });
      await press(page, '确认走棋');
      await atPly(page, 5);
      assert.equal(await page.locator('.errors .notice').count(), 0);
    });

    await t.test('an open question ends with its game, and the last result is told, also after a reload', async () => {
      await press(page, '认输');
      await says(page, '确定红方认输？');
      await server.api('/matches/1/ruling', { action: 'void', game: 1, why: '设备故障' });
      await says(page, /第 1 局：已作废/);
      assert.equal(await page.getByRole('button', { name: '认输' }).count(), 0);
      await press(page, '准备好了');
      await myTurn(page, 0);
      await press(page, '认输');
      await says(page, '确定红方认输？');
      await press(page, '认输');
      await says(page, '第 1 局 青云 获胜 · 认输 · 比分 0–1');
      await page.reload();
      await says(page, '第 1 局 青云 获胜 · 认输 · 比分 0–1');
      await says(page, '第 2 局已开始计时，我方为黑方');
      assert.equal((await server.api('/games/3')).state, 'setup');
    });

    await t.test('the end of the match is told, and again when the next begins', async () => {
      await server.api('/matches/1/ruling', { action: 'result', score: [2, 1], why: '线下完赛' });
      await says(page, '我方以 2–1 战胜 青云');
      await page.getByRole('link', { name: 'Arbiter' }).waitFor();
      await server.api('/matches', { a: '青云', b: '深蓝一队', rules: 'einstein' });
      await says(page, '上一场：我方以 2–1 战胜 青云');
    });

    await t.test('an arrangement outlasts a pause, a change of language and a reload', async () => {
      await tap(page, 'e1', 'e3');
      const arranged = await piecesOn(page);
      await server.api('/matches/2/ruling', { action: 'pause', why: '检查' });
      await status(page, '已暂停');
      await server.api('/matches/2/ruling', { action: 'resume', why: '检查完毕' });
      await status(page, '蓝方布阵');
      assert.equal(arranged.e1, 'f');
      assert.deepEqual(await piecesOn(page), arranged);
      await page.locator('.language').click();
      await status(page, 'Blue: tap two pieces');
      assert.deepEqual(await piecesOn(page), arranged);
      await page.reload();
      await status(page, 'Blue: tap two pieces');
      assert.deepEqual(await piecesOn(page), arranged);
    });

    await t.test('the link back to the game goes when the match is over', async () => {
      const link = page.getByRole('link', { name: 'Back to your game' });
      await visit(page, '/events');
      await link.waitFor();
      await server.api('/matches/2/ruling', { action: 'cancel', why: '改期' });
      await visit(page, '/teams');
      await link.waitFor({ state: 'detached' });
    });
  });

  test('plays a game of Einstein chess, beside another team’s seat', async (t) => {
    const { server, page } = await seatOperator(t);
    const bot = server.scriptedBots('青云');
    // Red's 5 stands on b4, and alone, so it moves whatever the die.
    await startEvent(server, { rules: 'einstein', best_of: 1, position: '...../.E.../...../...../....a r' });
    await press(page, '准备好了');
    await status(page, '轮到你走');

    await t.test('the move box takes the site’s own notation and a record’s, and checks the die', async () => {
      const { die } = (await server.api('/games/1?positions=true')).initial.next;
      const moves = { 'b4–c4': 'b4–c4', '(R5,B3)': 'b4–b3', '（Ｒ５，Ｃ４）': 'b4–c4', [`1:${die};(R5,C3)`]: 'b4–c3' };
      for (const [text, move] of Object.entries(moves)) {
        await type(page, text);
        await says(page, `走 ${move}？`);
      }
      const other = (die % 6) + 1;
      await type(page, `1:${other};(R5,C3)`);
      await says(page, `这步着法写的是 ${other} 点，而骰子是 ${die} 点`);
      assert.equal(await page.locator('.question').count(), 0);
    });

    await t.test('a dragged move waits to be confirmed, and the win is told', async () => {
      await swipe(page, 'b4', -70, -70);
      await says(page, '走 b4–c3？');
      await press(page, '确认走棋');
      await bot.play('e1d2');
      await myTurn(page, 2);
      await tap(page, 'd2');
      await press(page, '确认走棋');
      await status(page, '你赢了！红方胜');
      await says(page, '我方以 1–0 战胜 青云');
    });

    await t.test('two links in one browser keep their own teams, though one is opened during a restart', async () => {
      const first = page.url().split('#')[1];
      const { secret } = await server.api('/teams/3/seat', { why: '程序不联网' });
      await server.crash();
      await visit(page, `/play/seat?key=${secret}`);
      await server.start();
      await page.getByRole('heading', { name: '远航' }).waitFor();
      await visit(page, '/play/seat');
      assert.deepEqual(await page.locator('main a').allTextContents(), ['远航', '深蓝']);
      await visit(page, first);
      await page.reload();
      assert.match(await page.locator('main h1').textContent(), /^深蓝/);
    });
  });
});
