// A mission's coins are paid once, however counting, importing and syncing are interleaved.
import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { test } from 'node:test';
import { MISSION_FORMAT, RECORD_FORMAT } from '../../src/progress/records.ts';
import { total } from '../../src/progress/stats/goals.ts';
import { exportBackup, importBackup } from '../../src/storage/backups.ts';
import { databaseNamed } from '../../src/storage/database.ts';
import { eraseEverywhere } from '../../src/storage/erasing.ts';
import { mergeRecords } from '../../src/storage/merging.ts';
import { Outbox } from '../../src/storage/outbox.ts';
import { ROWS_A_BATCH } from '../../src/storage/reading.ts';
import { RewardStore } from '../../src/storage/reward-store.ts';
import { Saves } from '../../src/storage/saves.ts';
import { beginTally, tallyManifest, words } from './tally.ts';

const ignore = () => {};
const task = { id: 'wins', text: () => words('Win'), goals: [2, 2, 2], measure: total(() => 1) };
const manifest = { ...tallyManifest, missions: { track: 'arcade', tasks: [task] } };
const look = (date, coins = 10) => ({
  format: RECORD_FORMAT,
  id: 'looks/ship.rocket',
  kind: 'purchase',
  item: 'ship.rocket',
  coins,
  date,
});

async function openDevice() {
  const name = randomUUID();
  const [database, rewards] = [databaseNamed(name), new RewardStore([manifest], name)];
  await rewards.summary();
  return {
    name,
    database,
    rewards,
    /** Pays 100, and the first an achievement of 20. */
    async win(id = randomUUID()) {
      const run = beginTally(id);
      run.play(100);
      await new Saves(name).save(run, [], true);
    },
    receive: (records) => mergeRecords(database, records, 'account'),
  };
}

async function standingOf(rewards) {
  const { coins, missions } = await rewards.summary();
  return { coins, round: missions.open[0].round, progress: missions.open[0].progress };
}

/** One mission is complete, and a look is bought. */
async function afterTwoWins() {
  const device = await openDevice();
  await device.receive({ payments: [look(2)] });
  await device.win();
  await device.win();
  assert.deepEqual(await standingOf(device.rewards), { coins: 230, round: 1, progress: 0 });
  return device;
}

const AFTER_THREE_WINS = { coins: 330, round: 1, progress: 1 };

for (const order of ['before', 'after'])
  test(`a win ${order} a sync that forces a recount advances the open mission`, async () => {
    const { win, receive, rewards, name } = await afterTwoWins();
    if (order === 'before') await win();
    await receive({ payments: [look(1)] });
    if (order === 'after') await win();
    assert.deepEqual(await standingOf(rewards), AFTER_THREE_WINS);
    assert.deepEqual(await standingOf(new RewardStore([manifest], name)), AFTER_THREE_WINS);
  });

test('a win just before an update advances the open mission once', async () => {
  const { win, name } = await afterTwoWins();
  await win();
  for (const movesLabel of [words('Updated'), words('Updated again')])
    assert.deepEqual(
      await standingOf(new RewardStore([{ ...manifest, movesLabel }], name)),
      AFTER_THREE_WINS,
    );
});

test('a win that another device erases before it is counted adds nothing', async () => {
  const { win, receive, rewards, database } = await afterTwoWins();
  await win('erased');
  const names = (await database.runs.where('id').startsWith('erased/').primaryKeys()).map(
    (id) => id.split('/')[1],
  );
  const deletion = {
    format: RECORD_FORMAT,
    run: 'erased',
    account: 'ada',
    generation: 0,
    moves: 1,
    score: 100,
  };
  await receive({ deletions: [{ ...deletion, names }] });
  assert.deepEqual(await standingOf(rewards), { coins: 230, round: 1, progress: 0 });
});

/** Every coin came from missions, whose steps sort on both sides of the look that they paid for. */
async function spentOnALook() {
  const device = await openDevice();
  const steps = Array.from({ length: 4 * ROWS_A_BATCH + 1 }, (_, round) => ({
    format: MISSION_FORMAT,
    id: `${round % 10 ? 'z' : 'a'}${round}/step`,
    kind: 'mission',
    coins: 1,
    date: 1,
    step: { track: 'any', round, task: 'wins', goal: 1, attempt: '', amount: 1 },
  }));
  await device.receive({ payments: [...steps, look(1, steps.length)] });
  return device;
}

test('no batch of an import leaves a debt to be forgiven', async () => {
  const file = await exportBackup((await spentOnALook()).database, ignore);
  const balances = [0];
  const onMerged = ({ added }) =>
    balances.push(
      added.payments.reduce((left, { step, coins }) => left + (step ? coins : -coins), balances.at(-1)),
    );
  await importBackup((await openDevice()).database, file, { onProgress: ignore, onMerged });
  assert.ok(Math.max(...balances) > 0);
  assert.deepEqual([Math.min(...balances), balances.at(-1)], [0, 0]);
});

test('a look is sent after the missions that paid for it, and erased before them', async (t) => {
  const { database, name } = await spentOnALook();
  Object.assign(globalThis, { localStorage: { [database.syncKey]: '' } });
  t.after(() => Reflect.deleteProperty(globalThis, 'localStorage'));
  const queued = async () => (await database.queue.toArray()).flatMap(({ keys }) => keys);

  await new Outbox(name).startOver({ account: 'ada', device: 'phone' }, true);
  const sent = await queued();
  assert.deepEqual([sent.length, sent.at(-1)], [await database.payments.count(), 'looks/ship.rocket']);
  await database.queue.clear();
  await eraseEverywhere(database, 'ada');
  assert.equal((await queued())[0], 'looks');
});
