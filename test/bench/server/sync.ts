// The built server, on SQLite, under load from this process over loopback.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { DIST, ROOT } from '../../../scripts/project.ts';
import { formatReplay } from '../../../src/core/formats.ts';
import { LogWriter } from '../../../src/progress/log.ts';
import { recordsIn } from '../../progress/files.ts';
import { spawnServer } from '../../server/process.ts';
import { begin, finish } from '../../server/runs.ts';
import { percentile, type Row } from '../report.ts';

const PLAYERS = 64;
const WARM_UP_MS = 2000;
const MEASURED_MS = 5000;
const MOVES_PER_SYNC = 3;

const BARE = `import Fastify from 'fastify';
  const app = Fastify().post('/api/sync', async () => ({ cursor: '', changes: {}, more: false }));
  console.log('It is at ' + (await app.listen({ host: '127.0.0.1', port: 0 })) + '/');`;

const agent = new Agent({ keepAlive: true });

async function post(url: string, token: string, body: object) {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
  const [response] = await once(
    request(url, { method: 'POST', agent, headers }).end(JSON.stringify(body)),
    'response',
  );
  const reply = await json(response);
  assert.equal(response.statusCode, 200, (reply as Error).message);
  return reply as Record<string, string>;
}

const { saves } = await recordsIn(readFileSync(join(ROOT, 'test/fixtures/backup-1.json')));
const save = saves.find(({ id }) => id === 'going-on');

/** A game of Number Nexus that has gone a few moves further at each call. */
function playing(id: string): () => object {
  const [entries, log] = [[], new LogWriter(id)];
  return () => {
    const sent = log.blocks.length;
    for (let move = 0; move < MOVES_PER_SYNC; move++)
      entries.push([70 * entries.length, 'input', { type: 'merge', chain: [31, 41, entries.length] }]);
    const { digest, base, tail, blocks } = log.follow(entries);
    return {
      saves: [{ ...save, id, digest, base, tail, tick: 70 * entries.length }],
      blocks: blocks.slice(sent),
    };
  };
}

/** Each player has one request under way at all times. A player's devices take turns. */
async function load(url: string, tokens: string[], devices: number, changesOf: () => () => object) {
  const waits: number[] = [];
  const start = performance.now() + WARM_UP_MS;
  const play = async (token: string) => {
    const [cursors, changes] = [[] as string[], changesOf()];
    for (
      let turn = 0, sent = 0;
      (sent = performance.now()) < start + MEASURED_MS;
      turn = (turn + 1) % devices
    ) {
      cursors[turn] = (
        await post(`${url}api/sync`, token, { cursor: cursors[turn], changes: changes() })
      ).cursor;
      if (sent >= start) waits.push(performance.now() - sent);
    }
  };
  await Promise.all(tokens.map(play));
  return { rate: (1000 * waits.length) / (performance.now() - start), slowest: percentile(waits, 0.99) };
}

/** The costliest bodies of 4 MB: those with too many values to be parsed, and one with nearly the most that is. */
async function sendRubbish(url: string, token: string): Promise<void> {
  const keys = Array.from({ length: 199_000 }, (_, n) => `"${n.toString(36).padEnd(14, '_')}":0`);
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
  for (const rows of ['{},'.repeat(1_330_000) + '0', '0,'.repeat(1_990_000) + '0', `{${keys.join()}}`]) {
    const response = await fetch(`${url}api/sync`, {
      method: 'POST',
      headers,
      body: `{"changes":{"runs":[${rows}]}}`,
    });
    assert.ok([400, 413].includes(response.status), await response.text());
  }
}

/** Runs `work` on a new server, and gives its peak resident size in MB too. */
async function onServer<T>(work: (url: string, tokens: string[]) => Promise<T>): Promise<[T, number]> {
  const folder = mkdtempSync(join(tmpdir(), 'pocket-arcade-'));
  const peakFile = join(folder, 'peak');
  const notePeak = `import { writeFileSync } from 'node:fs';
    process.on('exit', () => writeFileSync(${JSON.stringify(peakFile)}, String(process.resourceUsage().maxRSS)));`;
  const env = { DATA_FILE: join(folder, 'arcade.db'), RATE_LIMIT_SCALE: '1000000' };
  const preload = `--import=data:text/javascript,${encodeURIComponent(notePeak)}`;
  const { url, stop } = await spawnServer(env, [preload, join(DIST, 'server/main.js')]);
  try {
    const signUp = async () =>
      (await post(`${url}api/account`, '', { nickname: 'Ada', deviceName: 'Phone' })).token;
    const tokens = await Promise.all(Array.from({ length: PLAYERS }, signUp));
    // It starts a worker thread, which then counts towards the memory.
    const replay = formatReplay(finish(begin('pixel-bazooka', { mode: 'levels', level: 1 })));
    await post(`${url}api/boards/pixel-bazooka`, tokens[0], { replay });
    const result = await work(url, tokens);
    await stop();
    return [result, (Number(readFileSync(peakFile)) * 1024) / 1e6];
  } finally {
    await stop();
    rmSync(folder, { recursive: true });
  }
}

export async function rows(): Promise<Row[]> {
  let runs = 0;
  const aGame = () => playing(`run${runs++}`);
  const bare = await spawnServer({}, ['--input-type=module', '--eval', BARE]);
  const floor = await load(bare.url, Array(PLAYERS).fill('none'), 1, aGame).finally(() => bare.stop());

  const [{ idle, saving, both }, peak] = await onServer(async (url, tokens) => ({
    idle: await load(url, tokens, 1, () => () => ({})),
    saving: await load(url, tokens, 1, aGame),
    both: await load(url, tokens, 2, aGame),
  }));
  const [, rubbishPeak] = await onServer((url, [token]) => sendRubbish(url, token));
  agent.destroy();
  return [
    { measure: 'A bare Fastify route, sent the same saves', ours: floor.rate, unit: '/s' },
    { measure: 'Syncs with nothing new', ours: idle.rate, unit: '/s', atLeast: 1000 },
    { measure: 'Syncs that each store a save', ours: saving.rate, unit: '/s', atLeast: 1000 },
    { measure: 'Their wait, 99th percentile', ours: saving.slowest, unit: 'ms' },
    {
      measure: 'Syncs that each store a save and fetch another’s',
      ours: both.rate,
      unit: '/s',
      atLeast: 1000,
    },
    { measure: 'Peak memory, with a replay thread', ours: peak, unit: 'MB', atMost: 200 },
    { measure: 'The same, when sent 4 MB of rubbish', ours: rubbishPeak, unit: 'MB', atMost: 200 },
  ];
}
