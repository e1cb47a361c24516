import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Workers } from '../../src/server/workers.ts';

const question = { game: 'zig-zag', replay: '{', now: 0 };

test('a full queue turns work away, and takes it again once there is room', async (t) => {
  const workers = new Workers(assert.ifError, { threads: 1, waiting: 1 });
  t.after(() => workers.close());
  const ask = () => workers.run('judge', question).catch(({ code }) => code);
  assert.deepEqual(await Promise.all([ask(), ask(), ask()]), ['bad-replay', 'bad-replay', 'busy']);
  assert.equal(await ask(), 'bad-replay');
});

test('work that outlasts its time is stopped', async (t) => {
  const workers = new Workers(assert.ifError, { milliseconds: 0 });
  t.after(() => workers.close());
  await assert.rejects(workers.run('judge', question), { statusCode: 503 });
});
