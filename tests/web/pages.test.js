/* Every page, with awkward names, on a phone and on a large screen. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, assertFits, openPage, visit } from './browser.js';
import { startServer, until } from './server.js';

const HOSTILE = '<img src=x onerror=alert(1)>';
const LONG = '超级无敌计算机博弈队'.repeat(6);

/** Enters 4–1 for the first team in so many matches of an event. */
async function decide(server, event, count) {
  for (let i = 0; i < count; i++) {
    const [match] = (await server.api(`/matches?event=${event}&state=waiting&limit=1`)).items;
    await server.api(`/matches/${match.id}/ruling`, { action: 'result', score: [4, 1], why: HOSTILE });
  }
}

async function startEvent(server, fields) {
  const { id } = await server.api('/events', fields);
  await server.api(`/events/${id}/start`, {});
}

test('awkward names stay text and break no layout, and axe finds nothing serious', async (t) => {
  const server = await startServer(t, ['Gamma', 'Delta', 'Epsilon']);
  await server.addTeam(HOSTILE, LONG);
  await server.addTeam(LONG, HOSTILE);
  const bots = server.scriptedBots(HOSTILE, LONG);
  await server.api('/matches', { a: HOSTILE, b: LONG, best_of: 1 });
  while (await bots.play());
  await server.api('/matches', { a: LONG, b: HOSTILE, clock_ms: 3600000 });
  await until(bots.turn);
  await server.api('/matches/2/ruling', { action: 'give_time', team: LONG, ms: 1000, why: LONG + HOSTILE });
  for (const [i, format] of ['round_robin', 'swiss', 'double_elimination'].entries()) {
    await startEvent(server, { name: i ? LONG : HOSTILE, format });
    await decide(server, i + 1, 2);
  }

  const paths = [
    ...['/', '/events', '/events/1', '/events/2', '/events/3', '/teams', '/matches/2', '/games/1'],
    ...['standings', 'matches', 'rulings'].map((tab) => `/events/1?tab=${tab}`),
    ...[HOSTILE, LONG].map((name) => `/team?name=${encodeURIComponent(name)}`),
    ...['/projector', '/projector?match=2'],
  ];
  const screens = [
    { viewport: { width: 390, height: 844 }, locale: 'en-GB', colorScheme: 'light' },
    { viewport: { width: 1920, height: 1080 }, locale: 'zh-CN', colorScheme: 'dark' },
  ];
  for (const screen of screens) {
    const page = await openPage(t, server, '/replay', screen);
    await assertAccessible(page);
    for (const path of paths) {
      await visit(page, path);
      assert.ok((await page.locator('main').textContent()).includes(HOSTILE), path);
      assert.equal(await page.locator('main img').count(), 0, path);
      await assertFits(page);
      // axe is slow, and four pages have all the colours.
      if (screen.colorScheme === 'light' || /^\/($|events\/[13]$|games)/.test(path)) await assertAccessible(page);
    }
  }
});

test('a cross table and the standings show what the server computed', async (t) => {
  const server = await startServer(t, ['Alpha', 'Beta', 'Gamma', 'Delta']);
  await startEvent(server, { name: 'League', format: 'round_robin' });
  await decide(server, 1, 6);
  const { standings, matches } = await server.finished('/events/1');
  const page = await openPage(t, server, '/events/1');
  const cells = () =>
    page
      .locator('tbody tr:not(.lead)')
      .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

  const met = (x, y) => (x === y ? '' : matches.some(({ a, b }) => a === x.team && b === y.team) ? '4–1' : '1–4');
  assert.deepEqual(
    (await cells()).map((row) => row.slice(3, 7)),
    standings.map((row) => standings.map((other) => met(row, other))),
  );

  await visit(page, '/events/1?tab=standings');
  assert.deepEqual(
    (await cells()).map(([rank, team, points, , , , games, berger]) => [+rank, team, +points, +games, +berger]),
    standings.map(({ rank, team, points, tiebreaks }) => {
      return [rank, team, points, tiebreaks.game_difference, tiebreaks.sonneborn_berger];
    }),
  );
});

test('groups have the letters that commands give them, and a forfeit is marked as one', async (t) => {
  const server = await startServer(t, ['Alpha', 'Beta', 'Gamma', 'Delta']);
  await startEvent(server, { name: 'Cup', format: 'groups', groups: 2, advance: 1 });
  const forfeit = async (id) => {
    const { b: team } = await server.api(`/matches/${id}`);
    await server.api(`/matches/${id}/ruling`, { action: 'forfeit', team, why: 'absent' });
  };
  await forfeit(1);
  const page = await openPage(t, server, '/events/1');
  for (const words of ['Stage 1 · Group A', 'Stage 1 · Group B', 'Group B, place 1', 'f: decided by forfeit'])
    await page.getByText(words, { exact: true }).waitFor();

  await decide(server, 1, 1);
  await forfeit(3);
  await visit(page, '/events/1');
  assert.deepEqual(await page.locator('.meeting').allTextContents(), ['4–0f', '0–4f', '4–1', '1–4']);
  assert.deepEqual(await page.locator('.fixture b').allTextContents(), ['4f', '0f']);
  await assertAccessible(page);
});

test('a double elimination draws each match once, and none over another, with or without byes', async (t) => {
  const teams = Array.from({ length: 64 }, (_, i) => `Team ${i + 1}`);
  const server = await startServer(t, teams);
  const page = await openPage(t, server, '/events');
  for (const count of [64, 37, 11, 3, 2]) {
    const { id } = await server.api('/events', {
      name: `Open ${count}`,
      format: 'double_elimination',
      teams: teams.slice(0, count),
    });
    await visit(page, `/events/${id}`);
    const measure = (all) => all.map((node) => node.getBoundingClientRect().toJSON());
    const boxes = await page.locator('.fixture').evaluateAll(measure);
    // All but one team lose twice, and the last may lose once.
    assert.equal(boxes.length, 2 * count - 1);
    const overlap = (x, y) => x.left < y.right && y.left < x.right && x.top < y.bottom && y.top < x.bottom;
    assert.ok(boxes.every((box, i) => boxes.slice(0, i).every((other) => !overlap(box, other))));
    assert.equal(await page.locator('.fixture bdi').count(), count);
    assert.equal(await page.getByText(/(Winner|Loser) of \d/).count(), 0);
    await assertFits(page);
  }
});

test('matches are named by their bracket, and the log has no English that nobody wrote', async (t) => {
  const server = await startServer(t, ['A', 'B', 'C', 'D']);
  await server.api('/events', { name: 'Cup', format: 'double_elimination' });
  await server.api('/events/1/start', {});
  for (let id = 1; id <= 6; id++) {
    const { a } = await server.api(`/matches/${id}`);
    await server.api(`/matches/${id}/ruling`, { action: 'award', winner: a, why: '纸面对局' });
  }
  const page = await openPage(t, server, '/events/1?tab=matches', { locale: 'zh-CN' });
  const rounds = (await page.locator('.pairing small').allTextContents()).map((note) => note.split(' · ')[0]);
  assert.deepEqual(rounds.sort(), ['总决赛', '胜者组决赛', '胜者组第 1 轮', '胜者组第 1 轮', '败者组决赛', '败者组第 1 轮']);
  await visit(page, '/events/1?tab=rulings');
  assert.equal(await page.locator('.ruling').count(), 7);
  assert.deepEqual(await page.locator('.ruling > p > bdi').allTextContents(), Array(6).fill('纸面对局'));
});
