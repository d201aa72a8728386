/* The teams' tokens, from the server to paper. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertAccessible, assertFits, openPage, signIn, visit } from './browser.js';
import { press } from './playing.js';
import { ARBITER, startServer, until } from './server.js';

const HOSTILE = '<img src=x onerror=alert(1)>';
const PHONE = { width: 390, height: 844 };

test('the tokens of an import by command become slips, except those that no longer hold', async (t) => {
  const server = await startServer(t);
  const [roster, file] = ['teams.csv', 'tokens.csv'].map((name) => join(server.folder, name));
  const names = ['深蓝', '=1+1', 'Say "hi", all', HOSTILE, 'Lost', 'Misspelt'];
  writeFileSync(roster, `name,school\n${names.map((name) => `"${name.replaceAll('"', '""')}",North\n`).join('')}`);
  execFileSync(ARBITER, ['team', 'import', roster, '--out', file, '--data', server.data]);
  const tokens = readFileSync(file, 'utf8').match(/\w{4}(-\w{4}){4}/g);
  await server.api('/teams/5/token', { why: 'lost' });
  await server.api('/teams/6/rename', { name: 'Right', why: 'misspelt' });

  const page = await openPage(t, server, '/organiser/slips', { viewport: PHONE });
  await signIn(page, server.token);
  await page.locator('[type=file]').setInputFiles(roster);
  await page.getByText('This file has no tokens').waitFor();
  const sent = [];
  page.on('request', (request) => sent.push(request.method()));
  await page.locator('[type=file]').setInputFiles(file);
  await page.locator('.slip').first().waitFor();
  assert.deepEqual(await page.locator('.slip h2').allTextContents(), [...names.slice(0, 4), 'Right']);
  assert.deepEqual(await page.locator('.slip .token').allTextContents(), [...tokens.slice(0, 4), tokens[5]]);
  assert.deepEqual(await page.getByRole('alert').locator('bdi').allTextContents(), ['Lost']);
  assert.deepEqual([...new Set(sent)], ['GET']);
  await assertAccessible(page);
  await assertFits(page);

  // As Excel and Notepad save it, and with a token that somebody has typed.
  const fresh = async () => (await server.api('/teams/1/token', { why: 'leaked' })).token;
  const typed = (await fresh()).toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o');
  const gbk = Buffer.concat([Buffer.from(`name,token\nx,${typed}\n`), Buffer.from('c9eec0b6c9ee2c31', 'hex')]);
  await page.locator('[type=file]').setInputFiles({ name: 'excel.csv', mimeType: 'text/csv', buffer: gbk });
  await page.locator('.slip', { hasText: '深蓝' }).getByText(typed).waitFor();
  await page.getByRole('alert').getByText('深蓝深').waitFor();
  const again = await fresh();
  const utf16 = Buffer.from(`\uFEFFname,token\r\n深蓝,${typed}\r\n深蓝,${again}`, 'utf16le');
  await page.locator('[type=file]').setInputFiles({ name: 'notepad.csv', mimeType: 'text/csv', buffer: utf16 });
  await page.locator('.slip', { hasText: '深蓝' }).getByText(again).waitFor();
  assert.equal(await page.locator('.slip').count(), 5);
  assert.equal(await page.getByRole('alert').count(), 0);

  // The workbook that the page saves can be added to by command, and gives the same slips again.
  const before = await page.locator('.slip .token').allTextContents();
  const workbook = join(server.folder, 'tokens.xlsx');
  const [saved] = await Promise.all([page.waitForEvent('download'), press(page, 'Tokens (Excel)')]);
  assert.equal(saved.suggestedFilename(), 'tokens.xlsx');
  await saved.saveAs(workbook);
  writeFileSync(roster, 'name\n007\n');
  execFileSync(ARBITER, ['team', 'import', roster, '--out', workbook, '--data', server.data]);
  await press(page, 'Forget these tokens');
  await page.locator('dialog').getByRole('button', { name: 'Forget these tokens' }).click();
  await page.getByText('No slips to print').waitFor();
  const cutShort = readFileSync(workbook).subarray(0, 1000);
  await page.locator('[type=file]').setInputFiles({ name: 'cut.xlsx', mimeType: '', buffer: cutShort });
  await page.getByText('This workbook cannot be read').waitFor();
  await page.locator('[type=file]').setInputFiles(workbook);
  await page.locator('.slip', { hasText: '007' }).first().waitFor();
  assert.deepEqual((await page.locator('.slip .token').allTextContents()).slice(0, -1), before);

  const last = await fresh();
  const buffer = Buffer.from(`Spring cup;\n Token ;"Name"\n${last};"深蓝"\n`);
  await page.locator('[type=file]').setInputFiles({ name: 'edited.csv', mimeType: 'text/csv', buffer });
  await page.locator('.slip', { hasText: '深蓝' }).getByText(last).waitFor();
});

test('tokens that are lost or replaced', async (t) => {
  const server = await startServer(t, ['Old']);
  const page = await openPage(t, server, '/organiser/roster', { viewport: PHONE, expected: /net::ERR_/ });
  await signIn(page, server.token);
  const printed = () => page.locator('.slip h2').allTextContents();
  const lost = page.getByRole('alert').filter({ hasText: 'the reply that held them was lost' });

  await t.test('an import whose reply is lost is explained, and its teams get new tokens', async () => {
    const buffer = Buffer.from('name\nOld\nAlpha\nBeta\n');
    await page.locator('[type=file]').setInputFiles({ name: 'teams.csv', mimeType: 'text/csv', buffer });
    await page.getByText('2 new').waitFor();
    const loseReply = async (route) => {
      await route.fetch({ url: `${server.url}/api/v1/teams/import`, postData: buffer });
      await route.abort();
    };
    await page.route('**/teams/import*', loseReply, { times: 1 });
    await press(page, 'Import these teams');
    await lost.waitFor();
    assert.deepEqual(await lost.locator('bdi').allTextContents(), ['Alpha', 'Beta']);
    await assertFits(page);

    await visit(page, '/organiser');
    await press(page, 'Issue new tokens');
    await press(page, 'Confirm');
    await page.locator('.slip').first().waitFor();
    assert.deepEqual(await printed(), ['Alpha', 'Beta']);
    assert.equal(await lost.count(), 0);
    server.houseBot('Alpha', 'random', await page.locator('.slip .token').first().textContent());
    await until(async () => (await server.api('/teams/2')).online);
  });

  await t.test('a request that never arrived has lost nothing', async () => {
    await visit(page, '/organiser');
    await page.route('**/teams/1/token', (route) => route.abort(), { times: 1 });
    await page.getByRole('button', { name: 'New token' }).first().click();
    await page.locator('dialog [name=why]').fill('leaked');
    await press(page, 'Confirm');
    await page.locator('dialog').getByRole('alert').waitFor();
    const checked = page.waitForResponse('**/checkin');
    await visit(page, '/organiser/tokens');
    await (await checked).finished();
    await visit(page, '/organiser/slips');
    assert.equal(await lost.count(), 0);
  });

  await t.test('a slip follows a new name, and goes when a colleague replaces its token', async () => {
    await visit(page, '/organiser/slips');
    await server.api('/teams/2/rename', { name: 'Omega', why: 'misspelt' });
    await server.api('/teams/3/token', { why: 'leaked' });
    await page.getByRole('alert').filter({ hasText: 'tokens have been replaced' }).getByText('Beta').waitFor();
    assert.deepEqual(await printed(), ['Omega']);
  });
});
