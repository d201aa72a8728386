/* Files whose encoding or columns are in doubt, on the pages that read them. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, assertFits, openPage, signIn, visit } from './browser.js';
import { startServer } from './server.js';

const GB18030_NAME = 'd5c5c8fd'; // 张三
const BIG5_NAMES = 'b169a4540aa7f5a57c0a'; // 張三 and 李四, which are too few to guess from

/** Chooses a file of those bytes, with ASCII before and after them. */
function choose(page, before, hex, after = '') {
  const buffer = Buffer.concat([Buffer.from(before), Buffer.from(hex, 'hex'), Buffer.from(after)]);
  return page.locator('[type=file]').setInputFiles({ name: 'file.txt', mimeType: '', buffer });
}

test('a roster is imported in the encoding and from the columns that were chosen for it', async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, server, '/organiser/roster', { expected: /status of 400/ });
  await signIn(page, server.token);

  await choose(page, 'name\n', GB18030_NAME);
  await page.getByText('so GB18030 was assumed').waitFor();
  await page.getByText('张三').waitFor();
  await assertAccessible(page);
  await assertFits(page);

  await choose(page, 'name\n', BIG5_NAMES);
  await page.getByRole('alert').waitFor();
  await page.getByLabel('Encoding').selectOption('Big5');
  await page.getByText('張三').waitFor();
  assert.equal(await page.getByText('was assumed').count(), 0);
  await page.getByRole('button', { name: 'Import these teams' }).click();
  await page.locator('.slip').first().waitFor();
  assert.deepEqual((await server.api('/teams')).items.map((team) => team.name), ['張三', '李四']);

  await visit(page, '/organiser/roster');
  await choose(page, 'Hill,Ant,Ann\nVale,Bee,Bob\nLake,Ant,Cy\nPort,Bee,Di\nBay,???,Ed\n', '');
  await page.getByRole('alert').getByText('no column of team names').waitFor();
  await page.getByLabel('Schools').selectOption('A · Hill');
  await page.getByRole('combobox', { name: 'Team names' }).selectOption('B · Ant');
  await page.getByRole('alert').getByText('row 4: "Bee" (Port) is already on row 2 (Vale)').waitFor();
  assert.equal(await page.getByRole('alert').getByRole('listitem').count(), 2);
  await assertAccessible(page);
  await assertFits(page);
  await page.getByRole('button', { name: 'Tell them apart by school' }).click();
  await page.getByText('looks garbled').waitFor();
  await page.getByRole('button', { name: 'Import these teams' }).click();
  await page.locator('.slip').first().waitFor();
  const names = (await server.api('/teams')).items.slice(2).map((team) => team.name);
  assert.deepEqual(names, ['Ant (Hill)', 'Bee (Vale)', 'Ant (Lake)', 'Bee (Port)', '???']);
});

test('a record can be read again in another encoding, also after a refusal', async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, server, '/replay', { locale: 'zh-CN', expected: /status of 400/ });
  const picker = page.getByLabel('文件编码');

  await choose(page, '[Game "Chinese Chess"]\n[Red "', GB18030_NAME, '"]\n1. h2e2 *\n');
  await page.getByText('已按 GB18030 读取').waitFor();
  await page.getByText('张三').waitFor();
  await assertAccessible(page);
  await assertFits(page);

  await picker.selectOption('UTF-8');
  await page.getByRole('alert').getByText('第 2 行不是有效的 UTF-8').waitFor();
  await picker.selectOption('Windows-1252');
  await page.getByText('ÕÅÈý').waitFor();
  assert.equal(await picker.inputValue(), 'Windows-1252');

  await choose(page, '[Game "Chinese Chess"]\n[Red "Ann"]\n1. h2e2 *\n', '');
  await page.getByText('Ann').waitFor();
  assert.equal(await picker.count(), 0);
});
