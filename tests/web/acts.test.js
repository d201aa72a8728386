/* The acts on events and matches: each that is offered is taken, and says beforehand what it does. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openPage, signIn, visit } from './browser.js';
import { startServer, until } from './server.js';

const why = 'a test';
const [A, B, C, D, SPARE] = ['Alpha', 'Beta', 'Gamma', 'Delta', 'Spare'];
const DECISIONS = ['award', 'result', 'forfeit', 'double_forfeit'];

async function openDesk(t, teams, expected = /status of 409/) {
  const server = await startServer(t, teams);
  const page = await openPage(t, server, '/organiser', { locale: 'zh-CN', expected });
  await signIn(page, server.token);
  await page.getByRole('button', { name: '退出' }).waitFor();
  return { server, page };
}

function offered(page) {
  const buttons = page.locator('main [data-act]:not([data-act=transcript])');
  return buttons.evaluateAll((all) => all.map(({ dataset }) => dataset.act));
}

/** Runs in the page. Makes an act with the last of each choice, and gives leave to undo later matches if that is asked.
 * It is one call, since there are many. Gives the dialog's words, its choices of team, and any refusal. */
async function makeAct(act) {
  document.querySelector(`[data-act=${act}]`).click();
  const dialog = document.querySelector('dialog');
  const form = dialog.querySelector('form');
  const teams = [...form.querySelectorAll('[name=team] option')].map(({ value }) => value).filter(Boolean);
  const words = form.textContent;
  const record = '#[WTN][][][][][]\nR:A5-1;B5-2;C5-3;A4-4;B4-5;A3-6\nB:E3-1;D2-2;E2-3;C1-4;D1-5;E1-6\n';
  const typed = { why: 'a test', ms: '5', prizes: '1', ...(act === 'result' && { winsOfA: '1', winsOfB: '0' }) };
  for (const control of form.elements) {
    if (control.tagName === 'SELECT') control.selectedIndex = control.length - 1;
    else if (control.name in typed) control.value = typed[control.name];
    else if (control.type === 'file') {
      const transfer = new DataTransfer();
      transfer.items.add(new File([record], 'game.wtn'));
      control.files = transfer.files;
    }
  }
  for (;;) {
    form.requestSubmit();
    while (dialog.isConnected && !form.querySelector('[role=alert]')) await new Promise((go) => setTimeout(go, 5));
    const undo = form.elements.undo;
    if (!dialog.isConnected || !undo || undo.checked) break;
    undo.checked = true;
  }
  const refusal = dialog.isConnected ? form.querySelector('[role=alert]').textContent : null;
  dialog.remove();
  return { words, teams, refusal };
}

test('every act that is offered is taken', async (t) => {
  const { server, page } = await openDesk(t, [A, B, C, D, SPARE, 'Bot 1', 'Bot 2']);
  for (const team of ['Bot 1', 'Bot 2']) server.houseBot(team);
  await until(async () => (await server.api('/teams')).items.filter(({ online }) => online).length === 2);

  const rule = (id, action, more = {}) => server.api(`/matches/${id}/ruling`, { action, why, ...more });
  const act = (id, route, more = {}) => server.api(`/events/${id}/${route}`, { why, ...more });

  /** Makes an event, and takes it through these steps. */
  async function event(terms, ...steps) {
    const { id } = await server.api('/events', { name: 'Cup', teams: [A, B, C, D], best_of: 1, ...terms });
    for (const step of steps) await (typeof step === 'string' ? act(id, step) : step(id));
    return server.api(`/events/${id}`);
  }
  const withdraw = (team) => (id) => act(id, 'withdraw', { team });
  async function awardAll(id) {
    for (let match; (match = (await server.api(`/events/${id}`)).matches.find(({ ended_at }) => !ended_at)); ) {
      await rule(match.id, 'award', { winner: [match.a, match.b].sort()[0] });
    }
  }
  const playOut = (id) => server.finished(`/events/${id}`);
  const ofEvent = (...given) => async () => `/organiser/events/${(await event(...given)).id}`;
  const ofMatch = (which, ...given) => async () => `/organiser/matches/${(await event(...given)).matches.at(which).id}`;
  const single = (...rulings) => async () => {
    const { id } = await server.api('/matches', { a: A, b: B, best_of: 1 });
    for (const [action, more] of rulings) await rule(id, action, more);
    return `/organiser/matches/${id}`;
  };

  /** Each act is made on a copy of its own. `teams` are those that some acts must offer. */
  function check(name, make, acts, teams = {}) {
    return t.test(name, async () => {
      await visit(page, await make());
      assert.deepEqual(await offered(page), acts);
      for (const each of acts) {
        if (each !== acts[0]) await visit(page, await make());
        const outcome = await page.evaluate(makeAct, each);
        assert.equal(outcome.refusal, null, each);
        assert.match(outcome.words, /。.*(不可撤销|可撤销|可更正)/, each);
        if (teams[each]) assert.deepEqual(outcome.teams, teams[each], each);
      }
    });
  }

  const few = [SPARE, 'Bot 1', 'Bot 2'];
  const [robin, knockout, swiss] = ['round_robin', 'single_elimination', 'swiss'].map((format) => ({ format }));
  const pair = { ...robin, teams: [A, B] };
  const bots = { ...robin, teams: ['Bot 1', 'Bot 2'] };

  const groups = { format: 'groups' };
  const untilTheEnd = ['playOff', 'cancelEvent', 'setTiers'];
  await check('a draft with no team to spare', ofEvent(groups), ['start', 'enter', ...untilTheEnd]);
  await check(
    'a round robin takes no late team',
    ofEvent({ ...robin, release: 'hand' }, 'start'),
    ['releaseRound', 'pause', 'withdraw', 'disqualify', ...untilTheEnd],
  );
  await check(
    'a withdrawn team can come back or be disqualified, and a Swiss takes late teams',
    ofEvent(swiss, 'start', withdraw(D), 'pause'),
    ['resume', 'enter', 'withdraw', 'disqualify', ...untilTheEnd],
    { enter: [D, ...few], withdraw: [A, B, C], disqualify: [A, B, C, D] },
  );
  await t.test('and that team is then disqualified', async () => {
    const { id } = await event(robin, 'start', withdraw(D));
    await visit(page, `/organiser/events/${id}`);
    await page.evaluate(makeAct, 'disqualify');
    assert.equal((await server.api(`/events/${id}`)).entries[3].status, 'disqualified');
  });
  await t.test('a start names the teams that are offline, and a release the matches that are not over', async () => {
    const { id } = await event({ ...robin, teams: [A, B, 'Bot 1', 'Bot 2'], release: 'hand' });
    await visit(page, `/organiser/events/${id}`);
    assert.match((await page.evaluate(makeAct, 'start')).words, /不在线：Alpha和Beta。/);
    assert.match((await page.evaluate(makeAct, 'releaseRound')).words, /还有 2 场比赛未结束/);
    await act(id, 'cancel');
  });
  const finished = (terms) => ofEvent(terms, 'start', awardAll);
  await check('a finished Swiss with no tie', finished({ ...swiss, teams: [A, B] }), ['disqualify', 'setTiers']);
  await check('a finished knockout with a tie', finished(knockout), ['disqualify', 'playOff', 'setTiers']);
  await check('a cancelled event', ofEvent(robin, 'cancel'), []);
  await check('a test', ofEvent({ format: 'sprt', teams: [A, B], best_of: 2 }, 'start'), ['pause', 'cancelEvent']);
  await check(
    'a ladder',
    ofEvent({ format: 'ladder' }, 'start'),
    ['pause', 'enter', 'withdraw', 'disqualify', 'finishLadder', 'cancelEvent', 'setFinishTime'],
  );
  await check('a finished ladder', ofEvent({ format: 'ladder', teams: [A, B] }, 'start', 'finish'), ['disqualify']);

  await check('a paused match', single(['pause']), ['resume', ...DECISIONS, 'cancel']);
  await check('a waiting match', single(), ['pause', ...DECISIONS, 'cancel']);
  await check('a cancelled match', single(['cancel']), []);
  await check('a bye', ofMatch(-1, { ...swiss, teams: [A, B, C] }, 'start'), []);
  await check('an awarded match', single(['award', { winner: A }]), [...DECISIONS, 'reopen', 'attach']);
  await check('a match forfeited by a team that left', ofMatch(0, pair, 'start', withdraw(B)), DECISIONS);
  await check('a played match', ofMatch(0, bots, 'start', playOut), [...DECISIONS, 'void']);

  const first = async (id) => (await server.api(`/events/${id}`)).matches[0].id;
  const forfeitFirst = async (id) => rule(await first(id), 'double_forfeit');
  const reopenFirst = async (id) => rule(await first(id), 'reopen', { undo: true });
  const awardSemiFinals = async (id) => {
    for (const match of (await server.api(`/events/${id}`)).matches) await rule(match.id, 'award', { winner: match.a });
  };
  const disqualifyBot = (id) => act(id, 'disqualify', { team: 'Bot 1' });
  await check('a forfeit in a cancelled event', ofMatch(0, robin, 'start', forfeitFirst, 'cancel'), DECISIONS);
  await check('a played match of a team that left', ofMatch(0, bots, 'start', playOut, disqualifyBot), DECISIONS);
  const suspendedFinal = ofMatch(-1, knockout, 'start', awardSemiFinals, reopenFirst);
  await check('a suspended match', suspendedFinal, [...DECISIONS, 'cancel']);
});

test('the match desk', async (t) => {
  const { server, page } = await openDesk(t, [A, B], /status of 400/);
  const bots = server.scriptedBots(A, B);
  await server.api('/matches', { a: A, b: B, clock_ms: 600000, illegal: 'retry' });
  await bots.play();
  await bots.turn();
  await visit(page, '/organiser/matches/1');
  const clock = (team) => page.locator('.desk-clocks > div', { hasText: team });
  const seconds = async (team) => {
    const [minutes, rest] = (await clock(team).getByRole('timer').textContent()).split(':').map(Number);
    return 60 * minutes + rest;
  };

  await t.test('shows the clocks as they run, stop and are given time', async () => {
    await clock(B).getByText('计时中').waitFor();
    const [waiting, running] = [await seconds(A), await seconds(B)];
    await until(async () => (await seconds(B)) < running);
    assert.equal(await seconds(A), waiting);
    await server.api('/matches/1/ruling', { action: 'pause', why });
    await page.getByText('计时中').waitFor({ state: 'detached' });
    await page.getByRole('button', { name: '补时' }).click();
    await page.locator('[name=team]').selectOption(A);
    await page.locator('[name=ms]').fill('６０');
    await page.locator('[name=why]').fill('网线松动');
    await page.keyboard.press('Enter');
    await until(async () => (await seconds(A)) === waiting + 60);
    await server.api('/matches/1/ruling', { action: 'resume', why });
  });

  await t.test('shows in Chinese why a line was refused', async () => {
    await bots.play('z9z9');
    await until(async () => (await server.api('/games/1/transcript')).items.length);
    await page.getByRole('button', { name: '被拒消息' }).click();
    const reason = await page.locator('.refused > span').last().textContent();
    assert.match(reason, /\p{sc=Han}/u);
    assert.doesNotMatch(reason, /[a-z]+ [a-z]+ [a-z]+/);
    await page.getByRole('button', { name: '关闭' }).click();
  });

  await t.test('does not fill in half a score', async () => {
    await page.getByRole('button', { name: '判定胜方' }).click();
    await page.locator('[name=winner]').selectOption(A);
    await page.locator('[name=winsOfA]').fill('4');
    await page.locator('[name=why]').fill('对方离场');
    await page.keyboard.press('Enter');
    await page.getByRole('alert').getByText('请填写双方的胜局数').waitFor();
    assert.equal((await server.api('/matches/1')).state, 'playing');
  });

  await t.test('says who is missing, as do the lists that lead to it', async () => {
    for (const team of [C, D]) await server.addTeam(team);
    await server.api('/events', { name: 'Cup', format: 'round_robin', teams: [C, D] });
    await server.api('/events/1/start', {});
    for (const path of ['/organiser/matches/2', '/organiser/matches', '/organiser/events/1']) {
      await visit(page, path);
      await page.locator('.waiting', { hasText: /离线.*弃权/ }).waitFor();
    }
  });

  await t.test('says why a knockout match cannot end level', async () => {
    const { id } = await server.api('/events', { name: 'Cup', format: 'single_elimination', teams: [A, B] });
    const { matches } = await server.api(`/events/${id}/start`, {});
    await visit(page, `/organiser/matches/${matches[0].id}`);
    await page.getByRole('button', { name: '录入比分' }).click();
    await page.locator('[name=winsOfA]').fill('3');
    await page.locator('[name=winsOfB]').fill('3');
    await page.locator('[name=why]').fill('线下比赛');
    await page.keyboard.press('Enter');
    await page.locator('[name=score]').getByText(/淘汰赛须分出胜负：.*没有和棋.*3-3/).first().waitFor();
    await page.keyboard.press('Escape');
  });

  await t.test('shows the warnings of a record that is attached', async () => {
    const { id } = await server.api('/matches', { a: C, b: D, rules: 'xiangqi', best_of: 1 });
    await server.api(`/matches/${id}/ruling`, { action: 'award', winner: C, why });
    await visit(page, `/organiser/matches/${id}`);
    await page.getByRole('button', { name: '附上棋谱' }).click();
    const buffer = Buffer.from('1. h2e2 h9g7 1-0\n2. h0g2');
    await page.locator('[name=file]').setInputFiles({ name: 'game.pgn', mimeType: 'text/plain', buffer });
    await page.locator('[name=why]').fill('线下比赛');
    await page.keyboard.press('Enter');
    await page.locator('main .notice').getByText(/第 2 行.*像是着法/).waitFor();
  });
});
