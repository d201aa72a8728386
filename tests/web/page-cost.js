/* A benchmark, not a test: what an open page asks of the server in a minute of a contest, beside its stream.
 * node tests/web/page-cost.js */
import { readFileSync } from 'node:fs';
import { Agent, get } from 'node:http';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { openPage } from './browser.js';
import { startServer } from './server.js';

const PATHS = ['/', '/events/1', '/team?name=T0', '/matches/1', '/games/1'];
const SETTLE_MS = 4000;
const REPEATS = 100;
const MS_A_TICK = 10;

function cpuMs({ pid }) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13).map(Number);
  return (user + system) * MS_A_TICK;
}

/** The server's CPU time for one round of these requests, with play going on. */
async function costOf(server, paths) {
  const options = { agent: new Agent({ keepAlive: true }), headers: { 'Accept-Encoding': 'gzip' } };
  const read = (path) => new Promise((done) => get(server.url + path, options, (got) => got.resume().on('end', done)));
  const before = cpuMs(server.process);
  for (let i = 0; i < REPEATS; i++) for (const path of paths) await read(path);
  options.agent.destroy();
  return (cpuMs(server.process) - before) / REPEATS;
}

test('a round robin of 16 teams, at a move a second', async (t) => {
  const server = await startServer(t, Array.from({ length: 16 }, (_, i) => `T${i}`));
  for (const team of server.tokens.keys()) server.houseBot(team, 'random');
  await server.api('/events', { name: 'Cup', format: 'round_robin', pace_ms: 1000 });
  await server.api('/events/1/start', {});
  await sleep(SETTLE_MS);
  const pages = await Promise.all(PATHS.map((path) => openPage(t, server, path)));
  await sleep(SETTLE_MS);

  const asked = pages.map(() => []);
  pages.forEach((page, i) => page.on('request', (request) => asked[i].push(new URL(request.url()))));
  await sleep(60000);
  await Promise.all(pages.map((page) => page.close()));
  for (const [i, urls] of asked.entries()) {
    const reads = urls.filter(({ pathname }) => /^\/api\/v1\/(?!live)/.test(pathname));
    const cost = await costOf(server, reads.map(({ pathname, search }) => pathname + search));
    t.diagnostic(`${PATHS[i]}: ${reads.length} requests and ${cost} ms of CPU a minute`);
  }
});
