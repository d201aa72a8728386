import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, assertFits, openPage, signIn, visit } from './browser.js';
import { startServer } from './server.js';

const HOSTILE = '<img src=x onerror=alert(1)>';
const LONG = '长'.repeat(60);
const ROSTER = `队名,学校,种子,电话\nAlpha,North,1,555\n深蓝,南方学院,2,555\n${HOSTILE},,3,555\n${LONG},${LONG},4,555\n`;
const PHONE = { width: 390, height: 844 };

const button = (page, name) => page.getByRole('button', { name, exact: true });
const link = (page, name) => page.getByRole('link', { name, exact: true });

async function check(page) {
  await assertAccessible(page);
  await assertFits(page);
}

/** Opens the dialog of an act, fills it in by the names of its controls, and confirms it. */
async function submit(page, opener, values = {}) {
  await (typeof opener === 'string' ? button(page, opener) : opener).click();
  for (const [name, value] of Object.entries(values)) {
    const control = page.locator(`dialog [name=${name}]`);
    const isSelect = await control.evaluate((node) => node.tagName === 'SELECT');
    await (isSelect ? control.selectOption(value) : control.fill(value));
  }
  await button(page, 'Confirm').click();
}

async function perform(page, opener, values) {
  await submit(page, opener, values);
  await page.locator('dialog').waitFor({ state: 'detached' });
}

test('a contest runs from roster to standings through the pages alone', async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, server, '/organiser', { viewport: PHONE });
  await check(page);
  await signIn(page, server.token);

  await link(page, 'Import a roster').first().click();
  const file = { name: 'teams.csv', mimeType: 'text/csv', buffer: Buffer.from(ROSTER) };
  await page.locator('[type=file]').setInputFiles(file);
  await page.getByText('4 new').waitFor();
  assert.deepEqual((await server.api('/teams')).items, []);
  await check(page);
  await button(page, 'Import these teams').click();

  await page.locator('.slip').first().waitFor();
  await page.reload();
  await page.locator('.slip').first().waitFor();
  await check(page);
  assert.deepEqual(await page.locator('.slip h2').allTextContents(), ['Alpha', '深蓝', HOSTILE, LONG]);
  const printed = await page.locator('.slip').first().locator('dd').allTextContents();
  assert.deepEqual(printed.slice(0, 2), ['127.0.0.1', String(server.port)]);
  const tokens = await page.locator('.slip .token').allTextContents();
  for (const token of tokens.slice(0, 3)) server.houseBot(null, 'greedy', token);

  await link(page, 'Check-in').click();
  await page.getByText('3 online').waitFor();
  await check(page);

  await page.locator('.organiser-bar').getByRole('link', { name: 'Events' }).click();
  await link(page, 'New event').click();
  await page.locator('[name=name]').fill('Spring Cup');
  await page.getByLabel('Games in a match').fill('3');
  await check(page);
  await button(page, 'Preview the draw').click();
  await page.getByRole('heading', { name: 'The draw' }).waitFor();
  await check(page);
  await perform(page, 'Start');
  await perform(page, 'Pause', { why: 'lunch' });
  await perform(page, 'Resume');

  await page.locator('.match-lines a', { hasText: LONG }).filter({ hasText: 'Alpha' }).click();
  await perform(page, 'Award the match', { winner: 'Alpha', why: 'their laptop broke' });
  await page.getByText('their laptop broke').waitFor();
  await link(page, 'Back to the event').click();
  await perform(page, 'Withdraw a team', { team: LONG, why: 'they went home' });
  await page.locator('.page-header .badge', { hasText: 'Finished' }).waitFor();
  await check(page);

  await link(page, 'Score sheets').click();
  await page.locator('.sheet').first().waitFor();
  assert.equal(await page.locator('.sheet').count(), 2);
  await check(page);
  await link(page, 'Back to the event').click();
  await link(page, 'Standings to print').click();
  await page.getByText('Final standings').waitFor();
  await check(page);
  const { standings, settings } = await server.api('/events/1');
  assert.deepEqual([settings.best_of, settings.clock_ms], [3, 180000]);
  assert.deepEqual(await page.locator('.team-cell a').allTextContents(), standings.map((row) => row.team));
});

test('every ruling and act can be made under a named token, until it is revoked', async (t) => {
  const server = await startServer(t, ['Alpha', 'Beta', 'Gamma', 'Delta']);
  const page = await openPage(t, server, '/organiser/tokens', { expected: /status of (400|401|409)/ });
  await signIn(page, 'wrong');
  await page.getByRole('alert').waitFor();
  await signIn(page, server.token);
  await perform(page, 'Issue a token', { name: 'Table 2' });
  const token = await page.locator('.token').textContent();
  await check(page);
  await button(page, 'Sign out').click();
  await signIn(page, token);

  const bots = server.scriptedBots('Alpha', 'Beta');
  await link(page, 'Matches').click();
  await perform(page, 'New single match', { a: 'Alpha', b: 'Beta', clock_ms: '1.5' });
  await bots.play();
  const why = 'a dispute';
  await perform(page, 'Pause', { why });
  await perform(page, 'Give time', { team: 'Beta', ms: '30', why });
  await perform(page, 'Void a game', { why });
  await perform(page, 'Resume', { why });
  await perform(page, 'Forfeit', { team: 'Alpha', why });
  await perform(page, 'Reopen', { why });
  await perform(page, 'Double forfeit', { why });
  await submit(page, 'Enter a result', { winsOfA: '4', winsOfB: '4', why });
  await page.getByRole('alert').waitFor();
  await check(page);
  await page.getByLabel('Won by B').fill('0');
  await button(page, 'Confirm').click();
  await page.getByText('4 – 0').waitFor();
  await check(page);
  await button(page, 'Refused lines').first().click();
  await page.getByText('refused nothing').waitFor();
  await button(page, 'Close').click();
  await perform(page, 'Reopen', { why });
  await perform(page, 'Cancel the match', { why });
  assert.equal((await server.api('/matches/1')).settings.clock_ms, 90000);

  await server.api('/events', { name: 'Cup', format: 'single_elimination', teams: ['Gamma', 'Delta', 'Alpha'] });
  await visit(page, '/organiser/events/1');
  await perform(page, 'Enter a team', { team: 'Beta', why });
  await perform(page, 'Play off ties', { prizes: '1', why });
  await perform(page, 'Start');
  const semiFinals = (await server.api('/events/1')).matches;
  for (const { id, a } of semiFinals) await server.api(`/matches/${id}/ruling`, { action: 'award', winner: a, why });
  const final = (await server.api('/events/1')).matches.at(-1);
  await server.api(`/matches/${final.id}/ruling`, { action: 'award', winner: final.a, why });
  await visit(page, `/organiser/matches/${semiFinals[0].id}`);
  await submit(page, 'Award the match', { winner: semiFinals[0].b, why });
  await page.getByLabel('Go ahead, and cancel those').check();
  await button(page, 'Confirm').click();
  await page.locator('dialog').waitFor({ state: 'detached' });
  assert.equal((await server.api(`/matches/${final.id}`)).state, 'cancelled');
  await visit(page, '/organiser/events/1');
  await perform(page, 'Disqualify', { team: 'Gamma', theirResults: 'false', why });
  await perform(page, 'Cancel the event', { why });

  await visit(page, '/organiser/events/new');
  await page.locator('[name=name]').fill('Ladder');
  await page.locator('[name=plan]').selectOption('ladder');
  await button(page, 'Preview the draw').click();
  await button(page, 'Start').waitFor();
  assert.equal((await server.api('/events/2')).format, 'ladder');

  await visit(page, '/organiser');
  await perform(page, button(page, 'Rename').first(), { name: 'Omega', why });
  await page.getByText('Omega').waitFor();
  await perform(page, button(page, 'New token').first(), { why });
  await page.locator('.slip', { hasText: 'Omega' }).waitFor();
  await link(page, 'Organisers').click();
  await perform(page, 'Revoke', { why });
  await button(page, 'Sign in').waitFor();
  const log = (await server.api('/rulings')).items.filter(({ by }) => by === 'Table 2').map(({ action }) => action);
  assert.equal(
    log.join(' ').replace('play-off', 'play_off'),
    'pause give_time void resume forfeit reopen double_forfeit result reopen cancel ' +
      'enter play_off start award disqualify cancel rename new_token revoke_organiser',
  );
});

test('a release names its round, and a correction says in Chinese what it suspends', async (t) => {
  const server = await startServer(t, ['Alpha', 'Beta', 'Gamma']);
  const page = await openPage(t, server, '/organiser/events', { locale: 'zh-CN', expected: /status of 409/ });
  const terms = { format: 'round_robin', advance: 2, final: 'single_elimination', release: 'hand' };
  const award = ({ id, a, b }) =>
    server.api(`/matches/${id}/ruling`, { action: 'award', winner: [a, b].sort()[0], why: 'on paper' });
  await server.api('/events', { name: 'Cup', ...terms });
  await server.api('/events/1/start', {});
  await signIn(page, server.token);
  await page.getByText('Cup').click();

  await button(page, '开始下一轮').click();
  await page.locator('dialog').getByText('第 1 阶段第 2 轮').waitFor();
  await server.api('/events/1/release', { round: 2 });
  await page.getByText('第 1 阶段第 2 轮').nth(1).waitFor();
  await button(page, '确定').click();
  await page.getByRole('alert').getByText('下一个待开始的是第 1 阶段第 3 轮').waitFor();
  assert.deepEqual((await server.api('/events/1')).next_round, { stage: 1, round: 3 });

  await server.api('/events/1/release', {});
  for (const match of (await server.api('/events/1')).matches) await award(match);
  await server.api('/events/1/release', {});
  await visit(page, '/organiser/matches/1');
  await button(page, '重开比赛').click();
  await page.locator('[name=why]').fill('申诉成立');
  await button(page, '确定').click();
  const warning = '此操作将暂缓 1 场后续比赛，对阵有变才会撤销，但正在进行的对局可能要重下：比赛 4（Alpha 对 Beta）';
  await page.getByRole('alert').getByText(warning).waitFor();
  await page.locator('[name=undo]').check();
  await button(page, '确定').click();
  await page.locator('dialog').waitFor({ state: 'detached' });
  for (const path of ['/organiser/events/1', '/events/1']) {
    await visit(page, path);
    await page.getByRole('status').filter({ hasText: '以下比赛暂缓' }).getByRole('link').waitFor();
    await check(page);
  }
});
