// How the time for checking runs is shared out.
import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { after, test } from 'node:test';
import { Piscina } from 'piscina';
import { formatReplay } from '../../src/core/formats.ts';
import { TICKS_PER_SECOND } from '../../src/core/game.ts';
import { openDailies } from '../../src/server/leaderboards/calendar.ts';
import { WorkerPool } from '../../src/server/worker-pool.ts';
import work from '../../src/server/worker.ts';
import { gameOf } from '../support/all-games.ts';
import { startServer } from './harness.ts';
import { begin, finish, flyAndCrash, marathon, solve } from './runs.ts';
import { times } from './store/fixture.ts';

const server = await startServer();
after(server.stop);

const send = ({ token }, run) =>
  server.call(`POST /api/boards/${run.game.tag}`, { token, body: { replay: formatReplay(run) } });

test('a costly win that is sent again and again is checked once, and holds up nobody', async (t) => {
  const [greedy, honest] = [await server.signUp(), await server.signUp()];
  const level = (number: number) => solve(begin('zig-zag', { mode: 'levels', level: number }));
  const siege = finish(begin('pixel-bazooka', { mode: 'levels', level: 6 }));
  // The costly check lasts until the honest player has been answered, however fast the machine is.
  const progress = new EventEmitter();
  const { run } = Piscina.prototype;
  const checks = t.mock.method(Piscina.prototype, 'run');
  checks.mock.mockImplementationOnce(async function (job) {
    progress.emit('checking');
    await once(progress, 'answered');
    return run.call(this, job);
  });
  const checking = once(progress, 'checking');
  const repeats = Promise.all(times(20, () => send(greedy, siege)));
  await checking;
  const answers = await Promise.all(times(3, (i) => send(honest, level(i + 1))));
  progress.emit('answered');
  assert.deepEqual(
    [...answers, ...(await repeats)].map(({ statusCode }) => statusCode),
    times(23, () => 200),
  );
  await send(greedy, siege);
  assert.equal(checks.mock.callCount(), 4);
});

test('a long check takes turns with a short one in its thread', async (t) => {
  // Both checks start at once, and each of their steps uses up a turn.
  const { manifest } = gameOf('asteroid-dodger');
  const rules = await manifest.loadRules();
  t.mock.method(manifest, 'loadRules', async () => rules);
  let now = 0;
  t.mock.method(performance, 'now', () => (now += 1000));
  const finished: number[] = [];
  const check = async (seconds: number) => {
    const replay = formatReplay(flyAndCrash(begin(manifest.tag, { mode: 'classic' }, 'belt'), seconds));
    const reply = await work(['verifyReplay', manifest.tag, { replay, dailies: openDailies(Date.now()) }]);
    assert.equal(reply.error, undefined);
    finished.push(seconds);
  };
  await Promise.all([check(60), check(1)]);
  assert.deepEqual(finished, [1, 60]);
});

test('an endless run of three hours ranks', async () => {
  const run = marathon(3 * 3600);
  assert.ok(run.data.tick > 3 * 3600 * TICKS_PER_SECOND);
  const { placings } = (await send(await server.signUp(), run)).json();
  assert.deepEqual(
    placings.map(({ period, rank }) => `${period} ${rank}`),
    ['week 1', 'all 1'],
  );
});

test('health says when checks are starved', async (t) => {
  t.mock.getter(WorkerPool.prototype, 'starved', () => true);
  const response = await server.call('GET /api/health');
  assert.deepEqual([response.statusCode, response.json().status], [503, 'checks-starved']);
});
