/* Pages that follow play. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { atPly, openPage, piecesIn, piecesOn, visit } from './browser.js';
import { startServer, until } from './server.js';

/** Notes each stream of the page in `window.streams`. */
function noteStreams() {
  window.streams = [];
  window.EventSource = class extends window.EventSource {
    constructor(url) {
      super(url);
      window.streams.push(this);
    }
  };
}

test('a live game is followed to its end across a crash of the server', async (t) => {
  const server = await startServer(t, ['Alpha', 'Beta']);
  let bots = server.scriptedBots('Alpha', 'Beta');
  await server.api('/matches', { a: 'Alpha', b: 'Beta', best_of: 1 });
  await bots.turn();
  const page = await openPage(t, server, '/games/1', { expected: /net::ERR_.*api\/v1/ });
  assert.ok(await page.getByRole('button', { name: 'Check the dice' }).isDisabled());

  for (let i = 0; i < 3; i++) await bots.play();
  const before = await bots.turn();
  await atPly(page, 3);
  assert.deepEqual(await piecesOn(page), piecesIn(before.position));
  const clock = page.locator('[data-side=blue] .clock');
  const shown = await clock.textContent();
  await until(async () => (await clock.textContent()) < shown);

  await server.crash();
  await page.getByText('No connection to the server').waitFor();
  // These moves are played while the page is still away.
  await page.context().setOffline(true);
  await server.start();
  bots = server.scriptedBots('Alpha', 'Beta');
  for (let i = 0; i < 2; i++) await bots.play();
  await page.context().setOffline(false);
  await atPly(page, 5);
  assert.ok(await page.getByText('No connection to the server').isHidden());

  while (await bots.play());
  const game = await server.api('/games/1');
  await atPly(page, game.moves.length);
  await page.locator(`[data-side=${game.winner}] .won`).waitFor();
  assert.deepEqual(await piecesOn(page), piecesIn(game.position));
  const listed = await page.locator('.move > span').allTextContents();
  assert.deepEqual(listed.map((move) => move.replace(/\W/, '')), game.moves.map(({ move }) => move));
  await page.getByText('the server restarted').waitFor();
  await page.getByRole('button', { name: 'Check the dice' }).click();
  await page.locator('.notice.good').waitFor();
});

test('an unpaced match changes the board calmly, and the page ends on its last game', async (t) => {
  const server = await startServer(t, ['Alpha', 'Beta']);
  await server.api('/matches', { a: 'Alpha', b: 'Beta', best_of: 9999, play_all: true });
  const page = await openPage(t, server, '/matches/1');
  await page.getByText('No game has been played').waitFor();
  await page.evaluate(() => {
    window.changes = [];
    const note = () => window.changes.push(window.performance.now());
    new MutationObserver(note).observe(document.querySelector('.game-board'), { attributeFilter: ['data-ply'] });
  });
  for (const team of ['Alpha', 'Beta']) server.houseBot(team, 'random');

  await until(async () => (await server.api('/matches/1')).games.length >= 5);
  await sleep(1500);
  const match = await server.api('/matches/1/ruling', { action: 'pause', why: 'seen enough' });
  const last = await server.api(`/games/${match.games.at(-1)}?positions=true`);
  const frame = last.moves.at(-1) ?? last.initial;
  await page.locator('h1', { hasText: match.score.join(' – ') }).waitFor();
  await until(async () => isDeepStrictEqual(await piecesOn(page), frame ? piecesIn(frame.position) : {}));
  await page.locator('.game-line:first-child', { hasText: `Game ${last.number}` }).waitFor();

  // A slow machine only spreads the changes further.
  const changes = await page.evaluate(() => window.changes);
  for (let i = 5; i < changes.length; i++) assert.ok(changes[i] - changes[i - 5] > 1000, changes.join(' '));
  assert.ok(changes.length > 0);
});

test('the front page, an event and the projector follow a contest, with one stream at a time', async (t) => {
  const server = await startServer(t, ['Alpha', 'Beta', 'Gamma']);
  const page = await openPage(t, server, '/replay');
  await page.evaluate(noteStreams);
  const openStreams = () => page.evaluate(() => window.streams.filter(({ readyState }) => readyState !== 2).length);
  await visit(page, '/');
  await page.getByText('No match is being played').waitFor();

  await server.api('/events', { name: 'Cup', format: 'single_elimination', best_of: 1 });
  await server.api('/events/1/start', {});
  await page.locator('.pairing', { hasText: /Beta.*vs.*Gamma/ }).waitFor();
  await page.locator('.event-line', { hasText: 'Cup' }).waitFor();
  const bots = server.scriptedBots('Beta', 'Gamma');
  await bots.play();
  await atPly(page, 1);
  await bots.play();
  await atPly(page, 2);
  assert.equal(await openStreams(), 1);

  await visit(page, '/projector?seconds=1');
  await page.locator('.slide .bracket').waitFor();
  await page.locator('.tile').waitFor();
  const pin = await page.locator('.tile').getAttribute('href');
  await visit(page, pin.slice(1));
  await bots.play();
  await atPly(page, 3);
  assert.match(await page.locator('h1').innerText(), /Beta\s0 – 0\sGamma/);

  await visit(page, '/events/1');
  assert.match(await page.locator('.fixture').last().innerText(), /Alpha\s+Winner of semi-final 2/);
  while (await bots.play());
  const { winner } = await server.finished(`/matches/${pin.split('=')[1]}`);
  await page.locator('.fixture', { hasText: new RegExp(`Alpha.*${winner}`) }).waitFor();
  assert.equal(await openStreams(), 1);
});

test('a page that cannot reach the server says so, and comes back by itself', async (t) => {
  const server = await startServer(t, ['Alpha']);
  const page = await openPage(t, server, '/teams', { expected: /net::ERR_.*api\/v1/ });
  await server.crash();
  await visit(page, '/teams');
  assert.equal(await page.locator('h1').innerText(), 'The server cannot be reached');
  await server.start();
  server.houseBot('Alpha');
  await page.getByRole('row', { name: 'Alpha Online' }).waitFor();
});
