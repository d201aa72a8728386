/* A server on which every kind of ruling has been made. All that people named or wrote on it is in Chinese. */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { startServer, until } from './server.js';

const TEAMS = ['深蓝', '青云', '白鹭', '赤兔', '玄武', '朱雀', '麒麟', '鲲鹏'];
const why = '经裁判组合议';

async function upload(server, path, body) {
  const headers = { Authorization: `Bearer ${server.token}`, 'Content-Type': 'application/octet-stream' };
  const reply = await fetch(`${server.url}/api/v1${path}`, { method: 'POST', headers, body });
  assert.ok(reply.ok, await reply.text());
}

const rule = (server, match, action, more) => server.api(`/matches/${match}/ruling`, { action, why, ...more });

/** Game 1 is drawn by repetition, and game 2 is lost by an illegal move. Game 3 is void, and game 4 goes on. */
async function playGames(server) {
  const bots = server.scriptedBots('麒麟', '鲲鹏');
  const position = '3k5/9/8r/9/9/9/9/9/9/R3K4 w';
  const { id } = await server.api('/matches', { a: '麒麟', b: '鲲鹏', rules: 'xiangqi', position, best_of: 7 });
  const games = (count) => until(async () => (await server.api(`/matches/${id}`)).games.length === count);
  for (const move of ['a0a1', 'i7i6', 'a1a0', 'i6i7', 'a0a1', 'i7i6', 'a1a0', 'i6i7']) await bots.play(move);
  await games(2);
  const { say, game } = await until(bots.turn);
  say({ type: 'move', game, ply: 99, move: 'a0a1' });
  say({ type: 'move', game });
  say({ type: 'hello', protocol: 1, token: '再来一次' });
  await bots.play('a0b1');
  await games(3);
  await until(bots.turn);
  await rule(server, id, 'give_time', { team: '麒麟', ms: 90000 });
  await rule(server, id, 'void');
  await games(4);
  await rule(server, id, 'pause');
  await rule(server, id, 'resume');
  return id;
}

/** A knockout whose first results are corrected after the final has been paired. */
async function playKnockout(server) {
  const teams = TEAMS.slice(0, 4);
  const { id } = await server.api('/events', { name: '秋季杯', format: 'single_elimination', third_place: true, teams });
  const [first, second] = (await server.api(`/events/${id}/start`, {})).matches;
  await rule(server, first.id, 'award', { winner: first.a });
  await rule(server, second.id, 'forfeit', { team: second.b });
  await rule(server, first.id, 'reopen', { undo: true });
  await rule(server, first.id, 'result', { score: [1, 4], undo: true });
  await server.api(`/events/${id}/pause`, {});
  await server.api(`/events/${id}/resume`, {});
  return { id, semiFinal: first.id };
}

/** Groups whose rounds are released by hand, with teams that come and go. */
async function playGroups(server) {
  const definition = { name: '春季联赛', format: 'groups', groups: 2, release: 'hand', teams: TEAMS.slice(0, 5) };
  const { id } = await server.api('/events', definition);
  const act = (action, more) => server.api(`/events/${id}/${action}`, { why, ...more });
  await act('enter', { team: '朱雀' });
  await act('draw', { groups: { B: ['深蓝'] } });
  await act('first-table', { first_table: 5 });
  await act('schedule', { stage: 2, round: 1, starts_at: '2099-05-16T09:00:00+08:00' });
  await act('schedule', { round: 1, starts_at: null });
  await act('tiers', { tiers: [{ name: '一等奖', percent: 20 }], one_trophy_per_school: true });
  await server.api('/announcements', { text: '午餐在二楼', event: id });
  await server.api(`/announcements/${(await server.api('/announcements', { text: '请保持安静' })).id}/withdraw`, {});
  await act('start');
  for (const match of (await server.api(`/events/${id}`)).matches.filter(({ b, round }) => b && round === 1)) {
    await rule(server, match.id, 'table', { table: 12 });
    await rule(server, match.id, 'double_forfeit');
  }
  await act('release');
  await act('withdraw', { team: '玄武' });
  await act('enter', { team: '玄武' });
  await act('disqualify', { team: '朱雀', annul: true });
  await act('play-off', { prizes: 3 });
  return id;
}

async function ruleOnSingleMatches(server) {
  const call = async (more) => (await server.api('/matches', { a: '玄武', b: '朱雀', ...more })).id;
  await server.finished(`/matches/${await call({ no_show_ms: 0 })}`);
  const held = await call({ no_show_ms: 0, no_show: 'hold' });
  await until(async () => (await server.api(`/matches/${held}`)).state === 'paused');
  await rule(server, held, 'cancel');
  const byHand = await call({ rules: 'xiangqi', best_of: 1 });
  await rule(server, byHand, 'result', { score: [1, 0] });
  const record = '[Game "Chinese Chess"]\n[Red "玄武"]\n[Black "朱雀"]\n[Result "1-0"]\n1. h2e2 1-0\n';
  await upload(server, `/matches/${byHand}/attachments?why=${encodeURIComponent(why)}`, record);
  return byHand;
}

async function ruleOnPeople(server) {
  await upload(server, '/teams/import', '队伍名称,学校,种子\n深蓝,东北大学,1\n');
  await server.addTeam('旧名');
  const team = `/teams/${TEAMS.length + 1}`;
  await server.api(`${team}/rename`, { name: '新名', why });
  await server.api(`${team}/token`, { why });
  await server.api(`${team}/seat`, { why });
  await server.api(`${team}/unseat`, { why });
  await server.api(`/organisers/${(await server.api('/organisers', { name: '王老师', events: [1] })).id}/revoke`, { why });
  return (await server.api(`${team}/seat`, { why, allowance_ms: 10000 })).secret;
}

/** A game at a table, of which the one move was taken back. */
async function playAtTable(server) {
  const definition = { name: '操作员赛', format: 'round_robin', play: 'operators', rules: 'xiangqi' };
  const event = await server.api('/events', { ...definition, teams: TEAMS.slice(0, 2) });
  const [{ id }] = (await server.api(`/events/${event.id}/start`, {})).matches;
  const { secret, link } = await server.api(`/matches/${id}/table-link`, {});
  const address = `${server.url}/api/v1/matches/${id}/table`;
  const headers = { Authorization: `Bearer ${secret}` };
  const { game } = await (await fetch(address, { headers })).json();
  const act = (fields) =>
    fetch(address, { method: 'POST', headers, body: JSON.stringify({ game: game.id, ...fields }) });
  for (const party of ['a', 'b']) await act({ action: 'ready', party });
  await act({ action: 'move', ply: 1, move: 'h2e2' });
  await rule(server, id, 'take_back');
  return { match: id, page: link.split('#')[1] };
}

async function failToLogIn(server) {
  const socket = connect(server.port, '127.0.0.1');
  socket.end(`${JSON.stringify({ type: 'hello', protocol: 1, team: '深蓝', token: '错' })}\n`).resume();
  await once(socket, 'close');
}

/** Returns the server, and the ids of what is on it. */
export async function startEveryRuling(t) {
  const server = await startServer(t, TEAMS);
  const played = await playGames(server);
  const { id: knockout, semiFinal } = await playKnockout(server);
  const groups = await playGroups(server);
  const byHand = await ruleOnSingleMatches(server);
  const seatKey = await ruleOnPeople(server);
  await failToLogIn(server);
  const events = [knockout, groups];
  for (const format of ['double_elimination', 'swiss', 'ladder', 'sprt']) {
    const teams = TEAMS.slice(0, format === 'sprt' ? 2 : 5);
    events.push((await server.api('/events', { name: '筹备中的赛事', format, teams })).id);
  }
  const ladder = (await server.api('/events', { name: '秋季天梯', format: 'ladder', teams: TEAMS.slice(0, 2) })).id;
  await server.api(`/events/${ladder}/finish-time`, { finishes_at: '2099-06-30T18:00:00+08:00' });
  await server.api(`/events/${ladder}/finish-time`, { finishes_at: null });
  for (const act of ['start', 'finish']) await server.api(`/events/${ladder}/${act}`, {});
  events.push(ladder);
  const table = await playAtTable(server);
  return { server, events, played, semiFinal, byHand, seatKey, table };
}
