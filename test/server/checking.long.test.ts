// How the time for checking runs is shared out, through HTTP and real threads.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { Piscina } from 'piscina';
import { formatReplay } from '../../src/core/formats.ts';
import { TICKS_PER_SECOND } from '../../src/core/game.ts';
import { WorkerPool } from '../../src/server/worker-pool.ts';
import { startServer } from './harness.ts';
import { begin, finish, marathon, solve } from './runs.ts';
import { times } from './store/fixture.ts';

const server = await startServer();
after(server.stop);

const send = ({ token }, run) =>
  server.call(`POST /api/boards/${run.game.tag}`, { token, body: { replay: formatReplay(run) } });

test('a costly win that is sent again and again is checked once, and holds up nobody', async (t) => {
  const [greedy, honest] = [await server.signUp(), await server.signUp()];
  const level = (number: number) => solve(begin('zig-zag', { mode: 'levels', level: number }));
  const siege = finish(begin('pixel-bazooka', { mode: 'levels', level: 6 }));
  siege.data.log.unshift(...times(300, () => [0, 'resume'] as [number, 'resume']));
  const checks = t.mock.method(Piscina.prototype, 'run');
  const order: string[] = [];
  const noting = async (who: string, sent) => order.push(`${who} ${(await sent).statusCode}`);
  await Promise.all([
    ...times(20, () => noting('greedy', send(greedy, siege))),
    ...times(3, (i) => noting('honest', send(honest, level(i + 1)))),
  ]);
  assert.deepEqual(order, [...times(3, () => 'honest 200'), ...times(20, () => 'greedy 200')]);
  await send(greedy, siege);
  assert.equal(checks.mock.callCount(), 4);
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
