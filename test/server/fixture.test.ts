// What a released server wrote must open for ever. Add fixtures; never rewrite one.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { createClient } from '@libsql/client/sqlite3';
import { mergeArchives } from '../../src/progress/reconcile.ts';
import { openStore } from '../../src/server/store/open.ts';
import { sorted } from '../progress/archives.ts';
import { startServer } from './harness.ts';

const fixture = (name: string) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
const folder = mkdtempSync(join(tmpdir(), 'pocket-arcade-'));
after(() => rmSync(folder, { recursive: true }));

async function fileOf(name: string, sql: string): Promise<string> {
  const client = createClient({ url: pathToFileURL(join(folder, name)).href });
  await client.executeMultiple(`BEGIN; ${sql} COMMIT;`);
  client.close();
  return join(folder, name);
}

test('server data of version 1 keeps its devices, codes, progress, cursors and leaderboard rows', async (t) => {
  const sql = fixture('server-1.sql');
  const [token, code, cursor] = Array.from(sql.matchAll(/^-- \w+ (\S+)$/gm), ([, value]) => value);
  const { call, store, stop } = await startServer({
    env: { DATA_FILE: await fileOf('1.db', sql), MONGODB_URL: '' },
  });
  t.after(stop);
  const sync = async (body: object) => (await call('POST /api/sync', { token, body })).json();

  const { account } = (await call('POST /api/account/recover', { body: { code, deviceName: 'New' } })).json();
  const { devices } = (await call('GET /api/account', { token })).json();
  assert.deepEqual([account.nickname, devices.map(({ name }) => name).toSorted()], ['Zoë', ['New', 'Phone']]);
  const backup = mergeArchives(JSON.parse(fixture('backup-1.json')));
  assert.deepEqual(sorted(mergeArchives((await sync({})).changes)), sorted(backup));
  assert.deepEqual(await sync({ cursor, changes: backup }), { cursor, changes: {}, more: false });
  const [{ nickname, rank, figures }] = await store.boards.around('arrow-escape/1/all/', account.id, 1);
  assert.deepEqual([nickname, rank, figures], ['Zoë', 1, [-3]]);
});

test('a data file from a newer version is refused, and left as it was', async () => {
  const dataFile = await fileOf('2.db', 'PRAGMA user_version = 2;');
  const before = readFileSync(dataFile);
  await assert.rejects(openStore({ dataFile }), /newer version/);
  assert.deepEqual(readFileSync(dataFile), before);
});
