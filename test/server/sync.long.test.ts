import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import fc from 'fast-check';
import { type Archive, countRecords, TABLE_NAMES } from '../../src/progress/archive.ts';
import { mergeArchives } from '../../src/progress/merge.ts';
import { SYNC_LIMITS, type SyncReply } from '../../src/progress/protocol.ts';
import { revise } from '../../src/progress/revisions.ts';
import { anyArchive, erasing, LEVELS, madeFor, played, sorted, veteran } from '../progress/archives.ts';
import { startServer } from './harness.ts';

const server = await startServer();
const { call, signUp } = server;
after(() => server.stop());

/** A device, which keeps its cursor and all that it has sent and received. */
function deviceOf(token: string) {
  const device = {
    archive: mergeArchives(),
    cursor: undefined as string | undefined,
    async sync(changes?: Partial<Archive>): Promise<SyncReply> {
      const response = await call('POST /api/sync', { token, body: { cursor: device.cursor, changes } });
      assert.equal(response.statusCode, 200, response.body);
      const reply = response.json<SyncReply>();
      device.cursor = reply.cursor;
      device.archive = mergeArchives(device.archive, changes ?? {}, reply.changes);
      return reply;
    },
  };
  return device;
}

const theme = (value: string, counter: number) => ({
  settings: [{ scope: 'arcade', key: 'theme', value, counter }],
});

test('devices that sync in any order, or at once, end with the merge of all that they had', async () => {
  const turns = fc.array(fc.tuple(fc.nat(2), anyArchive), { minLength: 2, maxLength: 5 });
  const property = fc.asyncProperty(turns, fc.boolean(), async (drawn, atOnce) => {
    const { token, account } = await signUp();
    const plays = drawn.map(([who, archive]) => [who, madeFor(account.id, archive)] as const);
    const devices = [token, token, token].map(deviceOf);
    if (atOnce) await Promise.all(plays.map(([who, archive]) => devices[who].sync(archive)));
    else for (const [who, archive] of plays) await devices[who].sync(archive);
    const whole = JSON.parse(JSON.stringify(sorted(mergeArchives(...plays.map(([, archive]) => archive)))));
    for (const device of devices) {
      await device.sync();
      assert.deepEqual(JSON.parse(JSON.stringify(sorted(device.archive))), whole);
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 25 });
});

test('a reply holds only what the device lacks', async () => {
  const { token } = await signUp();
  const [phone, laptop] = [deviceOf(token), deviceOf(token)];
  assert.deepEqual((await phone.sync(theme('neon', 2))).changes, {});
  assert.deepEqual(
    (await laptop.sync({ levels: [LEVELS.first], ...theme('dark', 1) })).changes,
    theme('neon', 2),
  );
  assert.deepEqual((await phone.sync()).changes, { levels: [LEVELS.first] });
  for (const device of [phone, laptop]) assert.deepEqual((await device.sync()).changes, {});
});

test('a long history arrives in pages, each record once', async () => {
  const { token } = await signUp();
  const [archive, laptop] = [veteran(1200), deviceOf(token)];
  await deviceOf(token).sync(archive);
  const pages = [await laptop.sync()];
  while (pages.at(-1)!.more) pages.push(await laptop.sync());
  const counts = pages.map(({ changes }) => countRecords(changes));
  assert.deepEqual([counts.length, counts[0] + counts[1], pages[0].left], [2, 1200, counts[1]]);
  assert.deepEqual(sorted(laptop.archive), sorted(archive));
});

test('newer records, and fields that this version does not know, pass through untouched', async () => {
  const { token } = await signUp();
  const changes = {
    runs: [{ format: 9, id: 'run/x', $novel: { 'a.b': [null, '\0\ud800'] } }],
    levels: [{ ...LEVELS.first, colour: 'teal' }],
  };
  await call('POST /api/sync', { token, body: { changes } });
  assert.deepEqual((await deviceOf(token).sync()).changes, changes);
});

test('one account can neither read, change nor erase what another holds', async () => {
  const [ada, bob] = [await signUp(), await signUp('Bob')];
  const archive = veteran(1);
  await deviceOf(ada.token).sync(archive);
  const body = { account: ada.account.id, cursor: `${ada.account.id}.0` };
  const changes = { ...erasing(archive, ada.account.id), ...theme('dark', 9) };
  for (const sent of [body, { ...body, changes }]) {
    const reply = (await call('POST /api/sync', { token: bob.token, body: sent })).json();
    assert.deepEqual([reply.changes, reply.reset], [{}, true]);
  }
  assert.deepEqual(sorted(mergeArchives((await deviceOf(ada.token).sync()).changes)), sorted(archive));
});

test('a deletion that was made for another account takes nothing, and is not passed on', async () => {
  const { token } = await signUp();
  const archive = veteran(2);
  for (const changes of [archive, erasing(archive, 'another')]) await deviceOf(token).sync(changes);
  assert.deepEqual(sorted(mergeArchives((await deviceOf(token).sync()).changes)), sorted(archive));
});

test('an app of version 1 is told to update, and its tombstones erase nothing', async () => {
  const { token } = await signUp();
  await deviceOf(token).sync(veteran(1));
  const response = await call('POST /api/sync', {
    token,
    body: { changes: { erasures: [{ run: 'run0' }] } },
  });
  assert.match(response.json().message, /different versions: reload the app/);
  assert.equal((await deviceOf(token).sync()).changes.runs.length, 1);
});

test('a device that is ahead of the server is told to start again, even as it sends more', async () => {
  const { token, account } = await signUp();
  await deviceOf(token).sync(theme('neon', 1));
  const ahead = Object.assign(deviceOf(token), { cursor: `${account.id}.3` });
  const { reset, changes } = await ahead.sync(veteran(2));
  assert.deepEqual([reset, changes], [true, theme('neon', 1)]);
});

test('a device notices a server put back from a backup, even once others have written past it', async () => {
  const { token } = await signUp();
  const [phone, laptop] = [deviceOf(token), deviceOf(token)];
  await laptop.sync(theme('neon', 1));
  const putBack = await server.copyData();
  const [lost, later] = veteran(2).runs;
  await phone.sync({ runs: [lost] });
  await putBack();

  assert.equal((await laptop.sync({ runs: [later] })).reset, undefined);
  const { cursor } = phone;
  for (const changes of [undefined, { levels: [LEVELS.first] }]) {
    const reply = await Object.assign(phone, { cursor }).sync(changes);
    assert.deepEqual([reply.reset, reply.changes.runs], [true, [later]]);
  }
  for (const device of [phone, laptop]) assert.equal((await device.sync()).reset, undefined);
});

test('a run and a level in hundreds of versions are kept, and go on merging', async () => {
  const { token } = await signUp();
  const numbers = Array.from({ length: 300 }, (_, n) => n + 1000);
  const play = { game: 'number-nexus', setup: { mode: 'endless' } };
  const copies = numbers.map((n) =>
    played('run', play, { moves: n.toString(5).replace(/\d/g, (digit) => '14567'[digit]), end: 'open' }),
  );
  const levels = numbers.map((n) => revise(LEVELS.first, `${n}`, { game: 'pixel-bazooka', order: n }));
  const archive = mergeArchives(...copies, { levels });
  assert.ok(archive.saves.length > 256);
  const later = { levels: [revise(levels[0], 'later', { game: 'pixel-bazooka', order: 1 })] };
  for (const changes of [archive, later]) await deviceOf(token).sync(changes);
  const laptop = deviceOf(token);
  while ((await laptop.sync()).more);
  assert.deepEqual(sorted(laptop.archive), sorted(mergeArchives(archive, later)));
});

test('one bad record is named, and nothing of its request is kept', async () => {
  const { token } = await signUp();
  const newer = (novelty: unknown, id = 'a/b') => ({ format: 9, id, novelty });
  const faults: [object, RegExp][] = [
    [{ runs: [{ ...veteran(1).runs[0], ranked: 'yes' }] }, /changes\.runs\.0: ranked: .*boolean/],
    [{ runs: [null] }, /changes\.runs\.0/],
    [{ trophies: [] }, new RegExp(`changes\\.trophies.*${TABLE_NAMES[0]}`)],
    [{ runs: [newer(JSON.parse('['.repeat(99) + ']'.repeat(99)))] }, /64 levels/],
    [{ runs: [newer('é'.repeat(SYNC_LIMITS.recordBytes / 2))] }, /at most 1000000 bytes/],
    [
      { runs: Array.from({ length: SYNC_LIMITS.records }, (_, n) => newer(0, `${n}`)) },
      /at most 2000 records/,
    ],
  ];
  for (const [fault, message] of faults) {
    const response = await call('POST /api/sync', {
      token,
      body: { changes: { ...theme('neon', 1), ...fault } },
    });
    assert.match(`${response.statusCode} ${response.json().message}`, new RegExp(`^4.*${message.source}`));
  }
  assert.deepEqual((await deviceOf(token).sync()).changes, {});
});
