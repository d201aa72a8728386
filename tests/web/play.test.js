/* People play in the browser, at the size of a phone. The tests run side by side, since they mostly wait. */
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { assertAccessible, assertFits, atPly, fullWidth, openPage, piecesIn, piecesOn, visit } from './browser.js';
import { choose, gameOf, myTurn, press, square, status, tap } from './playing.js';
import { startServer, until } from './server.js';

/** The errors are those of a server that is down, and of a position that is not yet sound. */
const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, expected: /net::ERR_|400.*play\/position/ };
/** Red wins in a few moves whatever the other side does, and the first ones are safe to take back. */
const ENDINGS = {
  einstein: '....a/...../..A../...../..... r',
  xiangqi: '4k4/9/9/9/9/9/9/9/9/RR1K5 w - - 0 1',
};

const frameOf = (game) => game.moves.at(-1) ?? game.initial;

/** From the editor, so that it ends soon, or else from the usual start. */
async function start(t, server, rules, way, choices = [], usual = rules === 'einstein') {
  const editor = `/play/editor?rules=${rules}&position=${encodeURIComponent(ENDINGS[rules])}`;
  const page = await openPage(t, server, usual ? '/play' : editor, PHONE);
  for (const [group, name] of [['Opponent', way], ...choices]) await choose(page, group, name);
  await press(page, 'Start');
  await page.locator('.play-status').waitFor();
  return page;
}

/** Red's chariots climb to the mate, one rank each. In Einstein chess the diagonal step comes last. */
function nextMove(game) {
  const { next } = frameOf(game);
  const plan = game.rules === 'xiangqi' && next.side === 'red' && ['a0a8', 'b0b9'][game.moves.length / 2];
  return next.legal.includes(plan) ? plan : next.legal.at(-1);
}

/** Plays for the sides in `pages` until that ply or the end. */
async function playTo(server, pages, last = Infinity) {
  for (;;) {
    const game = await until(async () => {
      const now = await gameOf(server, pages.red);
      return now?.initial && (now.state === 'finished' || pages[frameOf(now).next.side]) && now;
    });
    const ply = game.moves.length;
    if (game.state === 'finished' || ply >= last) return game;
    const page = pages[frameOf(game).next.side];
    await myTurn(page, ply);
    await playMove(page, nextMove(game));
    await until(async () => (await gameOf(server, page)).moves.length > ply);
  }
}

async function playMove(page, move) {
  if (!(await page.locator(`.selected[data-square="${move.slice(0, 2)}"]`).count())) await tap(page, move.slice(0, 2));
  await tap(page, move.slice(2));
}

async function reloadAndRestart(server, page) {
  await page.reload();
  await page.locator('.play-status').waitFor();
  await server.crash();
  await server.start();
}

async function assertEnded(game, ...pages) {
  assert.match(game.reason, /^(corner|captured_all|checkmate|stalemate)$/);
  for (const page of pages) await status(page, ' wins · ');
}

describe('play', { concurrency: 2 }, () => {
  for (const [rules, other] of [['einstein', 'blue'], ['xiangqi', 'black']]) {
    const arranges = rules === 'einstein';

    test(`${rules} at one screen`, async (t) => {
      const server = await startServer(t);
      const page = await start(t, server, rules, 'At this screen', [['Clock', '10 min + 5 s']]);
      if (arranges) {
        await status(page, 'Red: tap two pieces');
        for (const name of ['a5', 'a3']) await tap(page, name);
        await press(page, 'Ready');
        await status(page, 'Blue: tap two pieces');
        await press(page, 'Ready');
      }
      const pages = { red: page, [other]: page };
      const before = await playTo(server, pages, 2);
      if (arranges) assert.equal(before.placements.red, '623451');
      await atPly(page, 2);
      await assertFits(page);
      await press(page, 'Take back');
      await atPly(page, 1);
      await reloadAndRestart(server, page);
      const game = await playTo(server, pages);
      assert.equal(game.moves[1].die, before.moves[1].die);
      assert.equal(game.take_backs.length, 1);
      await assertEnded(game, page);
      const record = page.getByRole('link', { name: 'Record', exact: true });
      const [download] = await Promise.all([page.waitForEvent('download'), record.click()]);
      assert.match(download.url(), arranges ? /\.wtn$/ : /\.pgn$/);
    });

    test(`${rules} by a link`, async (t) => {
      const server = await startServer(t);
      const host = await start(t, server, rules, 'A friend, by link', [], false);
      const path = (await host.getByLabel('Send this link').inputValue()).split('#')[1];
      const guest = await openPage(t, server, path, PHONE);
      for (const [page, side] of [[host, 'red'], [guest, other]]) {
        assert.deepEqual(await piecesOn(page), piecesIn(ENDINGS[rules]));
        assert.equal(await page.locator('.bar', { hasText: 'You' }).getAttribute('data-side'), side);
      }
      await press(guest, 'Take the seat');
      const pages = { red: host, [other]: guest };
      await playTo(server, pages, 2);
      await atPly(host, 2);
      await press(host, 'Take back');
      await press(guest, 'Accept');
      await atPly(host, 0);
      if (arranges) {
        const spectator = await openPage(t, server, path, PHONE);
        await spectator.getByText('You are watching.').waitFor();
        await playMove(spectator, nextMove(await gameOf(server, host)));
        assert.equal(await spectator.locator('.target, .play-actions button').count(), 0);
        assert.deepEqual((await gameOf(server, host)).moves, []);
        await spectator.close();
      }
      await reloadAndRestart(server, guest);
      await assertEnded(await playTo(server, pages), host, guest);
      if (arranges) return;
      await press(guest, 'Rematch');
      await press(host, 'Accept');
      await status(guest, 'Your move');
      await press(guest, 'Offer a draw');
      await press(host, 'Accept');
      await status(guest, 'Draw · By agreement');
    });

    test(`${rules} against an engine`, async (t) => {
      const server = await startServer(t);
      const page = await start(t, server, rules, 'The computer', [['Strength', 'Beginner']], false);
      await playTo(server, { red: page }, 2);
      await atPly(page, 2);
      await press(page, 'Take back');
      await atPly(page, 0);
      await reloadAndRestart(server, page);
      await assertEnded(await playTo(server, { red: page }), page);
    });

    test(`${rules} set up, evaluated and played out by the computer`, async (t) => {
      const server = await startServer(t);
      const page = await openPage(t, server, `/play/editor?rules=${rules}`, PHONE);
      await press(page, 'Empty board');
      const pieces = arranges
        ? { c3: 'Red 1', e5: 'Blue 1' }
        : { d0: 'Red general', e9: 'Black general', a0: 'Red chariot' };
      for (const [name, piece] of Object.entries(pieces)) {
        await press(page, piece);
        await tap(page, name);
      }
      if (!arranges) {
        await tap(page, 'b0');
        await press(page, 'Red advisor');
        await tap(page, 'a4');
        await page.locator('.check[data-square="a4"]').waitFor({ state: 'attached' });
        assert.match(await page.locator('.notice.bad').textContent(), /^Red's advisor stands on a4/);
        await tap(page, 'a4');
      }
      assert.equal(await page.getByRole('textbox', { name: 'Position' }).inputValue(), ENDINGS[rules]);
      await press(page, 'Hint and evaluation');
      await page.locator('.advice').getByText(/Red wins (in \d|\d+\.\d%)/).waitFor();
      await assertFits(page);
      const sides = ['Red', arranges ? 'Blue' : 'Black'].map((side) => [`${side} strength`, 'Medium']);
      const choices = [['Opponent', 'Computer plays both'], ...sides, ['Pace', 'Fast']];
      for (const choice of choices) await choose(page, ...choice);
      await press(page, 'Start');
      await page.locator('.play-status').waitFor();
      await reloadAndRestart(server, page);
      await status(page, 'Red wins · ');
      const game = await gameOf(server, page);
      assert.equal(game.start, ENDINGS[rules]);

      await visit(page, `/games/${game.id}?ply=1`);
      await page.getByRole('link', { name: 'Analyse this position' }).click();
      assert.equal(await page.getByRole('textbox', { name: 'Position' }).inputValue(), game.moves[0].position);
    });
  }

  test('a puzzle from a file is failed, then solved by dragging and by keys, and remembered', async (t) => {
    const server = await startServer(t);
    const page = await openPage(t, server, '/play/puzzles', PHONE);
    await press(page, 'Level 1');
    await status(page, 'mate in 1');
    const question = { rules: 'xiangqi', position: (await gameOf(server, page)).start };
    const { move } = await until(async () => (await server.api('/play/analysis', question)).analysis);
    await square(page, move.slice(0, 2)).dragTo(square(page, move.slice(2)));
    await status(page, 'Solved!');
    await assertAccessible(page);

    await visit(page, '/play/puzzles');
    const file = { name: 'mates.fen', mimeType: 'text/plain', buffer: Buffer.from('3k5/9/9/9/9/9/9/9/9/R3K4 w;1\n') };
    await page.getByLabel('Load a PGN or FEN file').setInputFiles(file);
    await page.getByText('0 of 1 solved').waitFor();
    await press(page, 'Level 1');
    await status(page, 'mate in 1');
    await playMove(page, 'a0a1');
    await status(page, 'does not mate in time');
    await press(page, 'Take back');
    await status(page, 'mate in 1');
    for (const name of ['a0', 'd0']) await square(page, name).evaluate((node) => node.setAttribute('tabindex', 0));
    for (const name of ['a0', 'd0']) await square(page, name).press('Enter');
    await status(page, 'Solved!');
    await visit(page, '/play/puzzles');
    await page.reload();
    await page.getByText('1 of 1 solved').waitFor();
    assert.equal(await page.getByRole('button', { name: 'Level 1: Solved!' }).count(), 2);
  });

  test('a team lets its bot be challenged, and a PGN file gives puzzles', async (t) => {
    const server = await startServer(t, ['Alpha']);
    server.houseBot('Alpha');
    const page = await openPage(t, server, '/play', PHONE);
    await choose(page, 'Game', 'Xiangqi');
    await page.getByText('Let people challenge').click();
    await page.getByLabel('Your team’s token').fill(fullWidth(server.tokens.get('Alpha')));
    await press(page, 'Accept challenges');
    await until(async () => (await server.api('/play')).teams.length);
    await visit(page, `/play/editor?rules=xiangqi&position=${encodeURIComponent(ENDINGS.xiangqi)}`);
    await choose(page, 'Opponent', 'A team’s bot');
    await press(page, 'Start');
    await status(page, 'Your move');
    const game = await playTo(server, { red: page });
    assert.equal(game.players.black, 'Alpha');
    await assertEnded(game, page);

    const buffer = Buffer.from(await (await fetch(`${server.url}/api/v1/games/${game.id}.pgn`)).arrayBuffer());
    await visit(page, '/play/puzzles');
    await page.getByLabel('Load a PGN or FEN file').setInputFiles({ name: 'a.pgn', mimeType: 'text/plain', buffer });
    await page.locator('section', { hasText: '0 of 1 solved' }).getByText('Mate in 2').waitFor();
  });

  test('an operator keys in moves for a team, and cannot take one back', async (t) => {
    const server = await startServer(t, ['Hand', 'Bot']);
    const { secret } = await server.api('/teams/1/seat', { allowance_ms: 60000, why: 'not networked' });
    const page = await openPage(t, server, `/play/seat?key=${secret}`, PHONE);
    assert.doesNotMatch(page.url(), /key=/);
    server.houseBot('Bot');
    await server.api('/matches', { a: 'Hand', b: 'Bot', rules: 'xiangqi', best_of: 1, position: ENDINGS.xiangqi });
    await press(page, 'Ready');
    for (const [ply, move] of [[0, 'A0-A8'], [2, 'b0b9']]) {
      await atPly(page, ply);
      await status(page, 'Your move');
      assert.equal(await page.getByRole('button', { name: 'Take back' }).count(), 0);
      await page.getByLabel('Type a move').fill(move);
      await page.keyboard.press('Enter');
      await press(page, 'Confirm');
    }
    await status(page, 'Red wins');
    assert.equal((await server.finished('/matches/1')).winner, 'Hand');
  });
});
