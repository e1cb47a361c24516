import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { common } from '../../../src/core/messages/common.ts';
import { CloudError } from '../../../src/hub/cloud/error.ts';
import { exchange } from '../../../src/hub/cloud/exchange.ts';
import { identityOf } from '../../../src/hub/cloud/session.ts';
import { countRecords } from '../../../src/progress/archive.ts';
import { dailySetup } from '../../../src/progress/days.ts';
import { mergeArchives } from '../../../src/progress/merge.ts';
import type { SyncRequest } from '../../../src/progress/protocol.ts';
import { runOf } from '../../../src/progress/records.ts';
import { revise } from '../../../src/progress/revisions.ts';
import { mergeRecords } from '../../../src/storage/merging.ts';
import { played, veteran } from '../../progress/archives.ts';
import { assertIsHistory, figuresOf } from '../../progress/history.ts';
import { storeVersion1 } from '../../storage/version-1.ts';
import { gameOf } from '../../support/all-games.ts';
import { fixture } from '../../support/fixtures.ts';
import { startServer } from '../harness.ts';
import { Device } from './device.ts';
import { levelNames } from './model.ts';
import { move, play } from './moves.ts';

const server = await startServer();
after(() => server.stop());

const starsOn = (...devices: Device[]) =>
  Promise.all(devices.map(async ({ rewards }) => (await rewards.summary()).stars));
const coinsOn = async ({ rewards }: Device) => (await rewards.summary()).coins;

async function syncAll(...devices: Device[]): Promise<void> {
  for (const device of [...devices, ...devices]) await device.sync();
}

/** Two devices of one account, on which Zig Zag's first two levels are won. */
async function pair(on = server) {
  const { recoveryCode, ...session } = await on.signUp();
  const phone = new Device(on).signIn(session);
  const laptop = await new Device(on).join(phone);
  for (const level of [1, 2]) await play(phone, 'zig-zag', { level });
  await syncAll(phone, laptop);
  assert.deepEqual(await starsOn(phone, laptop), [6, 6]);
  return { phone, laptop, recoveryCode };
}

test('an erase while signed out goes no further, and recovering brings everything back', async () => {
  const { phone, laptop, recoveryCode } = await pair();
  const tablet = new Device(server);
  await tablet.import(await phone.export());
  for (const device of [phone, tablet]) await device.eraseHere();
  assert.deepEqual(await starsOn(phone, tablet), [0, 0]);
  await syncAll(await phone.recover(recoveryCode), await tablet.join(laptop), laptop);
  assert.deepEqual(await starsOn(phone, laptop, tablet), [6, 6, 6]);
});

test('neither an erase for one account nor a level deleted while signed out reaches another', async () => {
  const [first, second] = [await pair(), await pair()];
  const level = revise(undefined, 'a', {
    game: 'pixel-bazooka',
    order: 1,
    content: { name: 'Fort', text: '' },
  });
  await second.phone.customLevels.write(level);
  await second.phone.sync();
  await first.phone.import(await second.phone.export());
  await first.phone.eraseEverywhere();
  first.phone.signOut();
  await first.phone.customLevels.write(revise(level, 'b', { game: level.game, order: 2 }), level);
  await syncAll(await first.phone.join(second.phone), second.phone);
  assert.deepEqual(
    [await starsOn(first.phone, second.phone), await levelNames(second.phone)],
    [[6, 6], ['Fort']],
  );
});

test('a device that goes back sends what it played, and no erase or deleted level of the meantime takes anything', async () => {
  const { phone, laptop } = await pair();
  const [fort, moat] = ['Fort', 'Moat'].map((name) =>
    revise(undefined, name, { game: 'pixel-bazooka', order: 1, content: { name, text: '' } }),
  );
  for (const level of [fort, moat]) await phone.customLevels.write(level);
  await syncAll(phone, laptop);
  const goBack = phone.turnOff();
  await play(phone, 'zig-zag', { level: 3 });
  await phone.customLevels.write(revise(fort, 'a', { game: fort.game, order: 2 }), fort);
  await laptop.customLevels.write(revise(moat, 'b', { game: moat.game, order: 2 }), moat);
  await laptop.eraseEverywhere();
  await laptop.sync();
  assert.ok(await phone.outbox.isEmpty());
  await syncAll(goBack(), laptop);
  assert.deepEqual(await starsOn(phone, laptop), [9, 9]);
  for (const device of [phone, laptop])
    assert.deepEqual((await levelNames(device)).toSorted(), ['Fort', 'Moat']);

  const goBackAgain = phone.turnOff();
  await phone.eraseHere();
  await syncAll(goBackAgain(), laptop);
  assert.deepEqual(await starsOn(phone, laptop), [9, 9]);
});

test('erasing everywhere takes all that was seen, and leaves a win that was not, though its start was', async () => {
  const { phone, laptop } = await pair();
  const game = await laptop.open('zig-zag', { level: 12 });
  move(game, 1);
  await game.leave();
  await syncAll(laptop, phone);
  game.start();
  move(game);
  await game.leave();
  await phone.eraseEverywhere();
  await syncAll(phone, laptop);
  assert.deepEqual(await starsOn(phone, laptop), [3, 3]);
  assert.deepEqual((await phone.records()).runs.map(runOf), [game.current.run.data.id]);
  assert.equal(await coinsOn(phone), 15 + 20);
});

test('a long saved game that went further unseen outlives an erase, and resumes on the device that erased', async () => {
  const { phone, laptop } = await pair();
  await play(laptop, 'number-nexus', { mode: 'endless' }, 135);
  await syncAll(laptop, phone);
  const { current } = await play(laptop, 'number-nexus', { mode: 'endless' }, 2);
  await phone.eraseEverywhere();
  await syncAll(phone, laptop);
  const resumed = await play(phone, 'number-nexus', {}, 0);
  assert.deepEqual(resumed.current.run.data.log, current.run.data.log);
});

test('a backup that is imported before joining outlives the account’s earlier erase', async () => {
  const { phone, laptop } = await pair();
  const tablet = new Device(server);
  await tablet.import(await phone.export());
  await phone.eraseEverywhere();
  await syncAll(phone, laptop);
  assert.deepEqual(await starsOn(phone, laptop), [0, 0]);
  await syncAll(await tablet.join(phone), phone, laptop);
  assert.deepEqual(await starsOn(phone, laptop, tablet), [6, 6, 6]);
});

test('after two devices have spent the same coins, the balance rises by what a win pays', async () => {
  const { phone, laptop } = await pair();
  for (const { rewards } of [phone, laptop])
    assert.ok(await rewards.buy({ game: 'zig-zag', run: 'a', item: 'hint', price: 50 }));
  await syncAll(phone, laptop);
  assert.deepEqual([await coinsOn(phone), await coinsOn(laptop)], [0, 0]);
  await play(phone, 'zig-zag');
  await syncAll(phone, laptop);
  assert.deepEqual([await coinsOn(phone), await coinsOn(laptop)], [15, 15]);
});

for (const isSentFirst of [false, true]) {
  test(`coins earned after an erase do not pay for a purchase that it had not seen, sent ${isSentFirst ? 'before' : 'after'} it`, async () => {
    const { phone, laptop } = await pair();
    const buy = ({ rewards }: Device, price) =>
      rewards.buy({ game: 'zig-zag', run: 'a', item: 'hint', price });
    assert.ok(await buy(laptop, 50));
    if (isSentFirst) await laptop.sync();
    await phone.eraseEverywhere();
    for (const level of [1, 2]) await play(phone, 'zig-zag', { level });
    assert.ok(await buy(phone, 10));
    await syncAll(phone, laptop, phone);
    assert.deepEqual([await coinsOn(phone), await coinsOn(laptop)], [40, 40]);
  });
}

test('a long game that is played on just after an erase has arrived keeps its log', async () => {
  const { phone, laptop } = await pair();
  const game = await play(laptop, 'number-nexus', { mode: 'endless' }, 135);
  await syncAll(laptop, phone);
  await phone.eraseEverywhere();
  await syncAll(phone, laptop);
  game.start();
  move(game, 2);
  await game.leave();
  // The element asks this after each sync, which is when the log is stored again.
  assert.equal(await game.saves.use((saves) => saves.isOvertaken(game.current.run)), false);
  await syncAll(laptop, phone);
  const resumed = await play(phone, 'number-nexus', { mode: 'endless' }, 0);
  assert.deepEqual(resumed.current.run.data.log, game.current.run.data.log);
});

test('a sync that has brought purchases ahead of the wins that paid for them writes nothing off', async () => {
  const { recoveryCode, account } = await server.signUp();
  const payments = [{ format: 2, id: 'a/b', kind: 'purchase' as const, coins: 16_000, date: 0 }];
  for (const rows of [{ payments }, veteran(1100, 6)]) await server.store.progress.merge(account.id, rows);
  const phone = await new Device(server).recover(recoveryCode);
  await phone.sync({ cutAt: 1 });
  assert.equal(await coinsOn(phone), 0);
  await phone.sync();
  const { coins, earned } = await phone.rewards.summary();
  assert.equal(coins, earned - 16_000);
});

test('a first sync sends every result before any replay, and goes on where it was cut off', async () => {
  const phone = new Device(server);
  const history = veteran(1500);
  await mergeRecords(phone.database, history, 'device');
  phone.signIn(await server.signUp());
  const reader = await new Device(server).join(phone);
  const stored = async () => (await reader.sync().then(reader.records)).runs;
  await phone.sync({ cutAt: 4 });
  assert.deepEqual([(await stored()).length, (await stored()).filter(({ replay }) => replay)], [1500, []]);
  await phone.sync();
  assert.equal(phone.requests.flatMap(({ changes }) => changes.runs ?? []).length, 1500);
  assert.equal((await stored()).filter(({ replay }) => replay).length, 1500);
});

test('a full account takes every result, and the replays of dailies and bests; the rest wait quietly for room', async (t) => {
  const small = await startServer({ limits: { quota: 1 } });
  t.after(small.stop);
  const { phone, laptop } = await pair(small);
  const timed = { game: 'number-nexus', setup: { mode: 'timed' } };
  const runs = Array.from({ length: 14 }, (_, n) =>
    played(`timed${n + 10}`, timed, { moves: '1'.repeat(n + 1) }),
  );
  await mergeRecords(phone.database, mergeArchives(...runs), 'device');
  await play(phone, 'zig-zag', dailySetup(gameOf('zig-zag').manifest, '2026-12-21'));
  assert.deepEqual(await phone.sync(), { unsendable: 0, full: true });
  await laptop.sync();
  assert.deepEqual(figuresOf(await laptop.rewards.summary()), figuresOf(await phone.rewards.summary()));
  const leftBehind = async () => (await laptop.records()).runs.filter(({ replay }) => !replay).map(runOf);
  // The first holds the best for a figure that all fourteen share.
  assert.deepEqual(await leftBehind(), ['timed11', 'timed12', 'timed13']);
  await phone.sync();
  assert.deepEqual(
    phone.requests.map(({ changes }) => countRecords(changes)),
    [0],
  );

  const roomy = await startServer({ env: small.data.env });
  t.after(() => roomy.store.close());
  await syncAll(...[phone, laptop].map((device) => Object.assign(device, { server: roomy })));
  assert.deepEqual(await leftBehind(), []);
});

test('a device that a full server refuses still gets the other devices’ play', async () => {
  const { phone, laptop } = await pair();
  await play(laptop, 'zig-zag', { level: 3 });
  await laptop.sync();
  await play(phone, 'zig-zag', { level: 4 });
  const partner = {
    ...identityOf(phone.session!),
    received() {},
    isEssential: () => false,
    async send(body: SyncRequest) {
      if (countRecords(body.changes!) > 0)
        throw new CloudError('server-full', common.verbatim({ text: 'Full' }), 507);
      return (await server.call('POST /api/sync', { token: phone.session!.token, body })).json();
    },
  };
  await assert.rejects(exchange(phone.outbox, partner), { code: 'server-full' });
  assert.deepEqual(await starsOn(phone), [12]);
});

test('a database and a backup of one history, each upgraded by itself, count once', async () => {
  const backup = fixture('history-1.backup.json');
  (await storeVersion1('both', JSON.parse(backup))).close();
  const [phone, laptop] = [new Device(server, 'both'), new Device(server)];
  await laptop.import(new Blob([backup]));
  await syncAll(phone.signIn(await server.signUp()), await laptop.join(phone));
  for (const device of [phone, laptop]) assertIsHistory(await device.records());
});
