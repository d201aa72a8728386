/* Why a team has its rank, and why a result is not as it was played: on a phone, in Chinese. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, assertFits, openPage, signIn, visit } from './browser.js';
import { startServer } from './server.js';

const TEAMS = Array.from({ length: 16 }, (_, i) => `队${i + 1}`);
const seedOf = (team) => TEAMS.indexOf(team);

/** The better seed wins, by the more the further apart they are. */
function bySeed({ a, b }) {
  const lost = Math.abs(seedOf(a) - seedOf(b)) > 8 ? 0 : 3;
  return seedOf(a) < seedOf(b) ? [4, lost] : [lost, 4];
}

/** These scores, each as [winner, loser, the loser's games], and otherwise by seed. */
function scoring(...upsets) {
  return (match) => {
    const [winner, , games] = upsets.find(([x, y]) => [x, y].sort().join() === [match.a, match.b].sort().join()) ?? [];
    if (!winner) return bySeed(match);
    return winner === match.a ? [4, games] : [games, 4];
  };
}

function rule(server, match, ruling) {
  return server.api(`/matches/${match}/ruling`, { why: '裁判组决定', ...ruling });
}

/** Enters results until no match waits that `scoreOf` gives a score. */
async function play(server, event, scoreOf) {
  for (;;) {
    const { items } = await server.api(`/matches?event=${event}&state=waiting`);
    const due = items.filter(scoreOf);
    if (!due.length) return items;
    for (const match of due) await rule(server, match.id, { action: 'result', score: scoreOf(match) });
  }
}

async function start(server, teams, fields) {
  const { id } = await server.api('/events', { name: '杯赛', teams: TEAMS.slice(0, teams), ...fields });
  await server.api(`/events/${id}/start`, {});
  return id;
}

/** The first table of the page, as {team: {cells, lead}}. The cells are all but the team's. */
function readTable(page) {
  return page
    .locator('main table')
    .first()
    .evaluate((table) => {
      const rows = [...table.querySelectorAll('tbody tr:not(.lead)')].map((row) => {
        const cells = [...row.cells].map((cell) => cell.innerText.replace(/\s+/g, ' ').trim());
        const lead = row.nextElementSibling?.matches('.lead') ? row.nextElementSibling.textContent : '';
        return [row.querySelector('.name').textContent, { cells: cells.filter((_, i) => i !== 1), lead }];
      });
      return Object.fromEntries(rows);
    });
}

const texts = (page, selector) => page.locator(selector).allTextContents();

test('the standings and the brackets explain themselves', async (t) => {
  const server = await startServer(t, TEAMS);
  const page = await openPage(t, server, '/organiser', { locale: 'zh-CN', viewport: { width: 390, height: 844 } });
  await signIn(page, server.token);
  await page.locator('.organiser-bar').waitFor();

  // In group A three teams have 2 points, so its last team has the points of the other groups' third.
  const final = { format: 'single_elimination', third_place: true };
  const cup = await start(server, 16, { format: 'groups', groups: 4, advance: 2, final });
  const cupScore = scoring(['队16', '队8', 2], ['队8', '队9', 0], ['队9', '队16', 1], ['队7', '队1', 2]);

  await t.test('a bracket names its matches and their sources', async () => {
    await visit(page, `/events/${cup}`);
    const cards = await texts(page, '.fixture');
    assert.equal(cards[0], '四分之一决赛 1A 组第 1 名C 组第 2 名');
    assert.deepEqual(cards.slice(-2), ['决赛半决赛 1 胜者半决赛 2 胜者', '季军赛半决赛 1 负者半决赛 2 负者']);
  });

  const [{ id: finalMatch }] = await play(server, cup, (match) => match.id !== 31 && cupScore(match));
});
