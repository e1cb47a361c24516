import assert from 'node:assert/strict';
import { test } from 'node:test';
import Sqlite from 'libsql';
import { startServer } from '../harness.ts';
import { inDatabase } from '../scratch.ts';
import { setting } from './fixture.ts';

/** Blocks every write, as a backup tool may. Resolves to the release. */
async function lock({ dataFile, mongodbUrl }, account: string): Promise<() => unknown> {
  // A lock on the whole of MongoDB would stop the tests that run beside this one.
  const mark = (update: object) =>
    inDatabase(mongodbUrl, (db) => db.collection('accounts').updateOne({ id: account }, update));
  if (mongodbUrl)
    return mark({ $set: { lockedUntil: Infinity } }).then(() => () => mark({ $unset: { lockedUntil: 1 } }));
  const other = new Sqlite(dataFile);
  other.exec('BEGIN IMMEDIATE');
  return () => other.exec('ROLLBACK');
}

test('while another program holds the write lock, reads are answered, and writes go through once it lets go', async (t) => {
  const { call, signUp, data, stop } = await startServer();
  t.after(stop);
  const { token, account } = await signUp();
  const sync = (settings: object[]) => call('POST /api/sync', { token, body: { changes: { settings } } });
  const health = async () => (await call('GET /api/health')).json().status;

  const release = await lock(data.options, account.id);
  const waiting = sync([setting('first')]);
  if (!data.options.mongodbUrl) assert.equal(await health(), 'writes-failing');
  assert.deepEqual((await sync([])).json().changes, {});
  assert.equal((await call('GET /api/boards/zig-zag/all', { token })).statusCode, 200);
  await release();

  assert.deepEqual([(await waiting).statusCode, (await sync([setting('second')])).statusCode], [200, 200]);
  assert.deepEqual([await health(), (await sync([])).json().changes.settings.length], ['ok', 2]);
});
