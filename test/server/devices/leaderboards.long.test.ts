import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { Readable } from 'node:stream';
import { after, test } from 'node:test';
import { runOf } from '../../../src/progress/records.ts';
import { RunHistory } from '../../../src/storage/run-history.ts';
import { startServer } from '../harness.ts';
import { Device } from './device.ts';
import { play } from './moves.ts';

const server = await startServer();
after(() => server.stop());

/** The stars in the device's row on Zig Zag's all-time board, if it has one. */
async function starsRanked({ server: on, session }: Device): Promise<number | undefined> {
  const { around } = (await on.call('GET /api/boards/zig-zag/all', { token: session!.token })).json();
  return around.find(({ you }) => you)?.values[0];
}

/** As the app does: a sync, the runs, and a sync that fetches the cursor which they moved. */
async function catchUp(device: Device): Promise<number> {
  await device.sync();
  const sent = await device.sendRuns();
  await device.sync();
  return sent;
}

test('joining ranks the earlier runs of every device, leaving removes them, and joining again sends them again', async () => {
  const phone = new Device(server).signIn(await server.signUp());
  const laptop = await new Device(server).join(phone);
  await play(phone, 'zig-zag', { level: 1 });
  await play(laptop, 'zig-zag', { level: 2 });
  assert.deepEqual([await catchUp(phone), await catchUp(laptop)], [0, 0]);
  assert.ok(await phone.outbox.isEmpty(['ranking']));
  for (const [joins, sent, stars] of [
    [true, 2, 6],
    [false, 0, undefined],
    [true, 2, 6],
  ] as const) {
    await phone.chooseLeaderboards(joins);
    assert.deepEqual(
      [await catchUp(phone), await catchUp(phone), await starsRanked(phone)],
      [sent, 0, stars],
    );
  }
});

test('a device that has not heard of leaving learns it from its next run, which ranks after joining again', async () => {
  const phone = new Device(server).signIn(await server.signUp());
  await phone.chooseLeaderboards(true);
  const laptop = await new Device(server).join(phone);
  await phone.chooseLeaderboards(false);
  await play(laptop, 'zig-zag', { level: 3 });
  await catchUp(laptop);
  assert.deepEqual([laptop.session!.account.leaderboards, await starsRanked(laptop)], [false, undefined]);
  await laptop.chooseLeaderboards(true);
  await catchUp(laptop);
  assert.equal(await starsRanked(laptop), 3);
});

test('a run that a friend sent first ranks for its player, once its result has synced', async () => {
  const [phone, friend] = [new Device(server), new Device(server)];
  for (const device of [phone, friend]) await device.signIn(await server.signUp()).chooseLeaderboards(true);
  await phone.sync();
  await play(phone, 'arrow-escape', { level: 5 });
  await phone.rewards.summary();
  const replay = await new RunHistory(phone.name).replayOf(runOf((await phone.records()).runs[0]));
  const copied = await server.call('POST /api/boards/arrow-escape', {
    token: friend.session!.token,
    body: { replay },
  });
  assert.equal(copied.statusCode, 200);
  await assert.rejects(phone.sendRuns(), { code: 'not-synced' });
  await catchUp(phone);
  const board = await server.call('GET /api/boards/arrow-escape/all', { token: phone.session!.token });
  assert.ok(board.json().around.some(({ you }) => you));
});

for (const isSynced of [false, true]) {
  test(`after the server is put back, a row is sent again by a device that only synced its run, which the backup ${isSynced ? 'has' : 'lacks'}`, async () => {
    const phone = new Device(server).signIn(await server.signUp());
    await phone.chooseLeaderboards(true);
    const laptop = await new Device(server).join(phone);
    await play(phone, 'zig-zag', { level: isSynced ? 6 : 7 });
    if (isSynced) await phone.sync();
    const backup = [];
    for await (const batch of server.store.dump()) backup.push(batch);
    for (const device of [phone, laptop]) await catchUp(device);
    assert.equal(await starsRanked(laptop), 3);

    await server.store.load(Readable.from(backup));
    assert.equal(await starsRanked(laptop), undefined);
    assert.deepEqual([await catchUp(laptop), await starsRanked(laptop)], [1, 3]);
  });
}
