// What a released server wrote must open for ever. Add fixtures; never rewrite one.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test, type TestContext } from 'node:test';
import Sqlite from 'libsql';
import { mergeArchives } from '../../src/progress/merge.ts';
import { openStore } from '../../src/server/store/open.ts';
import { dumpFile } from '../../src/server/store/sqlite/open.ts';
import { sorted } from '../progress/archives.ts';
import { recordsIn } from '../progress/files.ts';
import { assertIsHistory } from '../progress/history.ts';
import { startServer } from './harness.ts';
import { inDatabase, ON_MONGODB, scratchData } from './scratch.ts';

const fixture = (name: string) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

function fileWith(t: TestContext, sql: string) {
  const data = scratchData();
  t.after(data.remove);
  const file = new Sqlite(data.options.dataFile);
  file.exec(`BEGIN; PRAGMA defer_foreign_keys = ON; ${sql} COMMIT;`);
  file.close();
  return data;
}

/** A server on a fixture of the database in use. Its first lines give the secrets. */
async function serverOn(t: TestContext, name: string) {
  const data = fileWith(t, ON_MONGODB ? '' : fixture(`${name}.sql`));
  if (ON_MONGODB) {
    const collections = (await import('mongodb')).BSON.EJSON.parse(fixture(`${name}.mongo.json`));
    await inDatabase(data.options.mongodbUrl!, async (db) => {
      for (const [collection, documents] of Object.entries<object[]>(collections))
        await db.collection(collection).insertMany(documents);
    });
  }
  const server = await startServer({ env: data.env });
  t.after(server.stop);
  return { ...server, data };
}

const secretsIn = (name: string) =>
  Array.from(fixture(`${name}.sql`).matchAll(/^-- \w+ (\S+)$/gm), ([, value]) => value);

for (const name of ['server-1', 'server-2']) {
  test(`${name} keeps its devices, codes, progress and leaderboard rows`, async (t) => {
    const { call } = await serverOn(t, name);
    const [token, code, cursor] = secretsIn(name);
    const sync = async (body: object) => (await call('POST /api/sync', { token, body })).json();

    const { account } = (
      await call('POST /api/account/recover', { body: { code, deviceName: 'New' } })
    ).json();
    const { devices } = (await call('GET /api/account', { token })).json();
    assert.deepEqual(
      [account.nickname, devices.map((device) => device.name).toSorted()],
      ['Zoë', ['New', 'Phone']],
    );
    const backup = await recordsIn(fixture('backup-1.json'));
    const all = await sync({});
    const levels = all.changes.levels.filter(({ content }) => content);
    assert.deepEqual(sorted(mergeArchives({ ...all.changes, levels })), sorted(backup));
    // The records of version 1 are numbered anew, so its devices start again.
    assert.equal((await sync({ cursor })).reset, name === 'server-1' || undefined);
    assert.deepEqual(await sync({ cursor: all.cursor, changes: backup }), {
      cursor: all.cursor,
      changes: {},
      more: false,
    });
    const [{ nickname, rank, values }] = (
      await call('GET /api/boards/arrow-escape/all?rules=1', { token })
    ).json().around;
    assert.deepEqual([nickname, rank, values], ['Zoë', 1, [3]]);
  });
}

test("the rows of each mode's boards keep their values and replays, and take in another level", async (t) => {
  const { call } = await serverOn(t, 'modes-2.server');
  const [token] = secretsIn('modes-2.server');
  const get = async (path: string, mode: string) =>
    (await call(`GET /api/boards/${path}?mode=${mode}&rules=1&day=2027-01-04`, { token })).json();
  for (const [tag, mode, values] of [
    ['number-nexus', 'constellations', [6, 5244]],
    ['bounce-ball', 'haunts', [6, 3244]],
    ['asteroid-dodger', 'voyage', [14_670, 6]],
    ['pixel-bazooka', 'frontier', [6, 12_120]],
  ] as const)
    for (const period of ['week', 'all']) {
      const [row] = (await get(`${tag}/${period}`, mode)).around;
      assert.deepEqual([row.nickname, row.rank, row.values], ['Zoë', 1, values]);
      const { replay } = await get(`${tag}/${period}/${row.replay}`, mode);
      assert.deepEqual(JSON.parse(replay).origin.setup, { mode, level: 1 });
    }

  const replay = fixture('bounce-ball.replay-1-haunts.json');
  await call('POST /api/boards/bounce-ball', { token, body: { replay } });
  const [{ values }] = (await get('bounce-ball/all', 'haunts')).around;
  assert.equal(values[1], 3244 + JSON.parse(replay).score);
});

test('an account of version 1 gives the summary that it did, and its old data is kept as a copy', async (t) => {
  const { store, data } = await serverOn(t, 'history-1.server');
  const [{ id }] = await store.accounts.list();
  const { changes } = await store.progress.since(id, 0);
  assertIsHistory(mergeArchives(changes));

  const { dataFile, mongodbUrl } = data.options;
  const copied = mongodbUrl
    ? await inDatabase(mongodbUrl, (db) => db.collection('version1_items').countDocuments())
    : new Sqlite(`${dataFile}.version-1`).prepare('SELECT id FROM items').all().length;
  assert.equal(copied, fixture('history-1.server.sql').match(/^INSERT INTO "?items/gm)!.length);
});

test("removing one game's scores also holds for runs that were sent to version 1", async (t) => {
  const { store } = await serverOn(t, 'server-1');
  const [, fingerprint, account] = /'claim','(.+?)','(.+?)'/.exec(fixture('server-1.sql'))!;
  await store.scores.markClaimsRemoved(account, 'arrow-escape');
  assert.equal((await store.scores.claimsOn(fingerprint))[0].removed, 1);
});

test('a file of version 1 can be restored as a backup', async (t) => {
  const [old, { store, stop }] = [fileWith(t, fixture('history-1.server.sql')), await startServer()];
  t.after(stop);
  await store.load(dumpFile(old.options.dataFile));
  const [{ id }] = await store.accounts.list();
  assertIsHistory(mergeArchives((await store.progress.since(id, 0)).changes));
});

test('a migration that fails leaves the file at version 1', async (t) => {
  const { dataFile } = fileWith(
    t,
    `${fixture('server-1.sql')} UPDATE facts SET text = '{' WHERE kind = 'account';`,
  ).options;
  await assert.rejects(openStore({ dataFile }), /Cannot open the data file/);
  const tables = new Sqlite(dataFile)
    .prepare("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name")
    .pluck()
    .all();
  assert.deepEqual(tables, ['counters', 'facts', 'items', 'shelves']);
});

test('a data file from a newer version is refused, and left as it was', async (t) => {
  const { dataFile } = fileWith(t, 'PRAGMA user_version = 3;').options;
  const before = readFileSync(dataFile);
  await assert.rejects(openStore({ dataFile }), /newer version/);
  assert.deepEqual(readFileSync(dataFile), before);
});
