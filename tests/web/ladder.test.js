/* A ladder from its first games to the event that it seeds, and a challenge between two teams. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, assertFits, openPage, signIn } from './browser.js';
import { startServer, until } from './server.js';

const HOSTILE = '<img src=x onerror=alert(1)>';

test('an organiser finishes a ladder, saves its standings and seeds an event from it', async (t) => {
  const server = await startServer(t, ['丁队', '丙队', '乙队', '甲队']);
  await server.api('/events', { name: '秋季天梯', format: 'ladder', rest_ms: 3600000 });
  await server.api('/events/1/start', {});
  await server.api('/events/1/withdraw', { team: '丁队', why: '退课' });
  for (const team of ['甲队', '乙队']) server.houseBot(team);
  await server.finished(await until(async () => (await server.api('/matches')).items.length > 0 && '/matches/1'));
  const options = { locale: 'zh-CN', timezoneId: 'Asia/Shanghai', expected: /net::ERR_FAILED/ };
  const page = await openPage(t, server, '/organiser/events/1', options);
  await signIn(page, server.token);
  await page.locator('tr', { hasText: /甲队\s*暂定/ }).waitFor();

  const confirm = () => page.locator('dialog .primary').click();
  await page.getByRole('button', { name: '设置结束时间' }).click();
  await page.locator('[name=finishes_at]').fill('2099-06-30T18:00');
  await confirm();
  await page.getByText('天梯赛将于').waitFor();
  assert.equal((await server.api('/events/1')).finishes_at, '2099-06-30T10:00:00.000Z');
  await page.getByRole('button', { name: '结束天梯赛' }).click();
  await confirm();
  await page.getByText('以下为最终排名').waitFor();
  await assertAccessible(page);

  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: '成绩单' }).click();
  assert.equal((await saved).suggestedFilename(), 'event-1-grades.xlsx');

  await page.getByRole('link', { name: '按此名次新建赛事' }).click();
  await page.locator('[name=top]').fill('2');
  assert.equal(await page.locator('[name=teams]:checked').count(), 3);

  const ladder = page.locator('[name=seed_from]');
  await ladder.selectOption('');
  await page.route('**/api/v1/events/1', (route) => route.abort(), { times: 1 });
  await ladder.selectOption('1');
  await page.locator('form .notice.bad').waitFor();
  assert.equal(await ladder.inputValue(), '');

  // The failure of an earlier choice comes late, and must not undo the present one.
  const held = [];
  await page.route('**/api/v1/events/1', (route) => (held.push(route) > 1 ? route.continue() : null));
  await ladder.selectOption('1');
  await until(() => held.length);
  await ladder.selectOption('');
  await page.locator('[name=teams][value=甲队]').uncheck();
  await ladder.selectOption('1');
  await until(async () => (await page.locator('[name=teams]:checked').count()) === 3);
  await Promise.all([page.waitForEvent('requestfailed'), held[0].abort()]);
  await assertAccessible(page);
  assert.deepEqual([await ladder.inputValue(), await page.locator('form .notice.bad').count()], ['1', 0]);

  await page.locator('[name=name]').fill('决赛');
  await page.locator('[name=plan]').selectOption('single_elimination');
  await page.locator('form .primary').click();
  await page.getByRole('heading', { name: '决赛', level: 1 }).waitFor();
  const { standings } = await server.api('/events/1');
  assert.deepEqual((await server.api('/events/2')).teams, standings.slice(0, 2).map(({ team }) => team));
});

test('two teams agree on a match', async (t) => {
  const server = await startServer(t, [HOSTILE, 'Beta']);
  const page = await openPage(t, server, '/kit', { expected: /404/, viewport: { width: 390, height: 800 } });
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  async function ask(opponent) {
    await page.getByLabel('The other team’s name').fill(opponent);
    await press('Ask for a match');
  }
  await page.getByLabel('Your team’s token').fill(server.tokens.get(HOSTILE));
  await ask('Nobody');
  await page.locator('.notice', { hasText: 'Nobody' }).waitFor();
  await ask('Beta');
  await press('Take back');
  await page.getByText('Your team has no challenge').waitFor();
  await ask('Beta');
  await page.getByRole('button', { name: 'Take back' }).waitFor();
  assert.deepEqual((await server.api('/matches')).items, []);

  await page.getByLabel('Your team’s token').fill(server.tokens.get('Beta'));
  await press('See who has asked');
  await press('Accept');
  await page.getByRole('link', { name: 'Accepted: match 1' }).waitFor();
  const { a, b, settings } = await server.api('/matches/1');
  assert.deepEqual([a, b, settings.best_of], [HOSTILE, 'Beta', 3]);
  await assertAccessible(page);
  await assertFits(page);
});
