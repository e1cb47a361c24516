import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { dailySetup } from '../../../src/progress/days.ts';
import { runOf } from '../../../src/progress/records.ts';
import { BackgroundUpgrade } from '../../../src/storage/background-upgrade.ts';
import { RunHistory } from '../../../src/storage/run-history.ts';
import { upgradeAll } from '../../../src/storage/upgrade.ts';
import { recordsIn } from '../../progress/files.ts';
import { assertIsHistory, figuresOf, SUMMARY } from '../../progress/history.ts';
import { storeVersion1 } from '../../storage/version-1.ts';
import { gameOf } from '../../support/all-games.ts';
import { fixture } from '../../support/fixtures.ts';
import { startServer } from '../harness.ts';
import { Device } from './device.ts';
import { move, play } from './moves.ts';

const server = await startServer();
after(() => server.stop());

test('a win’s gain is its own, whatever history comes in with it', async () => {
  const phone = new Device(server);
  await phone.rewards.summary();
  await phone.import(new Blob([fixture('history-2.backup.json')]));
  const { current } = await play(phone, 'zig-zag', { level: 9 });
  await play(phone, 'zig-zag', { level: 9 });
  // Another tab counts them first.
  await new Device(server, phone.name).rewards.summary();
  const { gains } = await phone.rewards.summary();
  assert.deepEqual(
    gains.map((gain) => [runOf(gain), gain.coins, gain.stars, gain.achievements]),
    [[current.run.data.id, 15, 3, []]],
  );
});

test('a daily with a power-up has the same best in the game as on the Dailies page', async () => {
  const [phone, { manifest }] = [new Device(server), gameOf('number-nexus')];
  const setup = dailySetup(manifest, '2026-12-21');
  const game = await phone.open('number-nexus', setup);
  move(game, 1);
  assert.ok(game.apply((run) => run.enter([run.data.tick, 'extra', 'shuffle'])));
  move(game);
  await game.leave();
  const { best } = (await new RunHistory(phone.name).dailiesOn([manifest], '2026-12-21')).get(manifest.tag);
  assert.deepEqual([best.ranked, game.current.best], [false, best.report.score]);
  assert.equal(await phone.saves.best(manifest.tag, setup), best.report.score);
});

test('an export from a full device has the wins, games and settings that wait to be saved', async () => {
  const [phone, laptop] = [new Device(server), new Device(server)];
  await play(phone, 'zig-zag', { level: 1 });
  phone.setFull(true);
  await play(phone, 'zig-zag', { level: 2 });
  const { current } = await play(phone, 'number-nexus', { mode: 'timed' }, 3);
  await laptop.import(await phone.export());
  phone.setFull(false);
  await phone.saves.writes.retry();
  assert.equal((await laptop.rewards.summary()).stars, 6);
  assert.deepEqual((await play(laptop, 'number-nexus', {}, 0)).current.run.data.log, current.run.data.log);
});

test('a backup that lacks part of a log keeps the best, and counts the run', async () => {
  const [old, current] = [1, 2].map((version) => JSON.parse(fixture(`history-${version}.backup.json`)));
  const { id } = old.heads.find(({ open, game }) => open && game === 'number-nexus');
  const links = old.links.toSpliced(
    old.links.findIndex(({ run }) => run === id),
    1,
  );
  const outcomes = [];
  for (const backup of [old, { ...old, links }, current, { ...current, blocks: [] }]) {
    const device = new Device(server);
    const gaps = await device.import(new Blob([JSON.stringify(backup)]));
    outcomes.push([gaps, await device.saves.best('number-nexus', { mode: 'endless' })]);
  }
  const [[, best]] = outcomes;
  assert.ok(best > 0);
  assert.deepEqual(
    outcomes,
    [0, 1, 0, 1].map((gaps) => [gaps, best]),
  );
});

test('a full database of version 1 is exported whole, and its upgrade runs to the end once there is room', async (t) => {
  (await storeVersion1('full', JSON.parse(fixture('history-1.backup.json')))).close();
  const phone = new Device(server, 'full');
  await phone.database.open();
  phone.setFull(true);
  assertIsHistory(await recordsIn(await phone.export()));

  t.mock.timers.enable({ apis: ['setTimeout'] });
  let onChange = () => {};
  const upgrade = new BackgroundUpgrade(phone.database, () => onChange());
  await upgrade.run();
  assert.ok(upgrade.fault);
  phone.setFull(false);
  const resumed = new Promise<void>((resolve) => (onChange = resolve));
  t.mock.timers.runAll();
  t.mock.timers.reset();
  await resumed;
  await upgrade.run();
  assert.deepEqual([upgrade.fault, upgrade.share], [undefined, undefined]);
  assertIsHistory(await phone.records());
});

test('an upgrade that takes fewer steps than it counted still says that it has ended', async () => {
  const tables = JSON.parse(fixture('history-1.backup.json'));
  // The copies of a run are upgraded together, however many steps they were counted as.
  const [head] = tables.heads.toSorted((a, b) => a.order - b.order);
  const digests = Array.from({ length: 60 }, (_, i) => `copy${i}`);
  const heads = digests.map((digest) => ({ ...head, id: 'copied', digest, order: 0, track: undefined }));
  const links = digests.map((digest) => ({ run: 'copied', digest, parent: '' }));
  (await storeVersion1('copies', { heads, links })).close();
  const shares = [];
  const upgrade = new BackgroundUpgrade(new Device(server, 'copies').database, () =>
    shares.push(upgrade.share),
  );
  await upgrade.run();
  assert.deepEqual(shares, [1 / 3, undefined]);
});

test('a database of version 1 gives the summary that it did and replays that play, wherever its upgrade is cut off', async (t) => {
  const tables = JSON.parse(fixture('history-1.backup.json'));
  for (let writes = 1, finished = false; !finished; writes += 15) {
    const name = `cut at ${writes}`;
    (await storeVersion1(name, tables)).close();
    const device = new Device(server, name);
    const { put } = IDBObjectStore.prototype;
    let left = writes;
    const { mock } = t.mock.method(IDBObjectStore.prototype, 'put', function (row) {
      if (left-- <= 0) throw new Error('Killed');
      return put.call(this, row);
    });
    finished = await upgradeAll(device.database).then(
      () => true,
      () => false,
    );
    mock.restore();
    await device.rewards.summary();
    await upgradeAll(device.database);
    assertIsHistory(await device.records());
    assert.deepEqual(figuresOf(await device.rewards.summary()), SUMMARY);
    assert.ok(!finished || writes > 40);
  }
});
