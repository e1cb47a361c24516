import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { test } from 'node:test';
import { inEnglish } from '../../src/core/translate.ts';
import { common } from '../../src/core/messages/common.ts';
import type { Setup } from '../../src/core/game.ts';
import { manifest as nexus } from '../../src/games/number-nexus/manifest.ts';
import { manifest as zigZag } from '../../src/games/zig-zag/manifest.ts';
import { CloudError } from '../../src/hub/cloud/error.ts';
import { ScoreUploader } from '../../src/hub/leaderboards/score-uploader.ts';
import { rowsOf } from '../../src/hub/pages/stats/online-rows.ts';
import type { Submission } from '../../src/progress/board-protocol.ts';
import { addDays, dailySetup, dayOfSetup, utcDay, weekdayOf } from '../../src/progress/days.ts';
import type { GameManifest } from '../../src/progress/game-manifest.ts';
import { LogWriter } from '../../src/progress/log.ts';
import { type Result, withoutReplay } from '../../src/progress/records.ts';
import { packReplay } from '../../src/progress/replays.ts';
import { SubmissionStore } from '../../src/storage/submission-store.ts';
import { databaseNamed } from '../../src/storage/database.ts';
import { RunHistory } from '../../src/storage/run-history.ts';
import { mergeRecords } from '../../src/storage/merging.ts';
import { Outbox } from '../../src/storage/outbox.ts';

const TODAY = utcDay(Date.now());
const LAST_THURSDAY = addDays(TODAY, -4 - weekdayOf(TODAY));
const THURSDAY = Date.parse(`${LAST_THURSDAY}T12:00Z`);
const WEEK = 7 * 86_400_000;
let made = 0;

/** Its replay's seed is its name. */
function result(name: string, manifest: GameManifest, setup: Setup, report = {}, fields = {}): Result {
  const id = `${name}/end`;
  return {
    format: 2,
    id,
    game: manifest.tag,
    setup,
    rules: 1,
    ranked: true,
    date: THURSDAY + made++,
    day: dayOfSetup(manifest, setup),
    report: { outcome: 'won', score: 100, stars: 1, moves: 1, assists: 0, time: 1, metrics: {}, ...report },
    replay: packReplay(id, { origin: { setup, seed: name, options: {} }, tick: 0 }, new LogWriter(name)),
    ...fields,
  };
}

const scored = (name: string, score: number, fields = {}) =>
  result(name, nexus, { mode: 'moves' }, { score }, fields);

/** A second uploader on it is the same device after a reload. */
async function device(results: Result[]) {
  const name = randomUUID();
  const [outbox, history, submissions] = [new Outbox(name), new RunHistory(name), new SubmissionStore(name)];
  const state = {
    account: 'ada' as string | undefined,
    joined: 0 as number | undefined,
    sent: [] as string[],
    errors: new Map<string, CloudError>(),
  };
  async function add(...runs: Result[]) {
    await mergeRecords(databaseNamed(name), { runs }, 'device');
    await outbox.add(
      'ranking',
      runs.map(({ id }) => id),
    );
  }
  async function submit(_tag, { replay, result: id }: Submission) {
    const { seed } = JSON.parse(replay).origin;
    assert.equal(id, `${seed}/end`);
    state.sent.push(seed);
    if (state.errors.has(seed)) throw state.errors.get(seed)!;
    return [];
  }
  await add(...results);
  const identity = () =>
    state.account ? { account: state.account, device: state.account, joined: state.joined } : undefined;
  /** What a sync does for the leaderboards. */
  async function sync() {
    await outbox.checkpointOf(identity()!);
    await outbox.beginUploadRound(state.account!, state.joined!);
  }
  await sync();
  const onLeft = () => void (state.joined = undefined);
  const start = () =>
    new ScoreUploader({ manifests: [nexus, zigZag], identity, onLeft, submit, outbox, history, submissions });
  return Object.assign(state, { start, add, sync, outbox });
}

test('only the best run for each board or level is sent, newest first', async () => {
  const level = (number: number) => ({ mode: 'levels', level: number });
  const daily = dailySetup(zigZag, LAST_THURSDAY);
  const phone = await device([
    scored('last week', 10, { date: THURSDAY - WEEK }),
    scored('beaten', 50),
    scored('best', 90),
    scored('a tie', 90),
    scored('custom', 999, { ranked: false }),
    result('own seed', nexus, { mode: 'moves', seed: 'mine' }, { score: 999 }),
    result('one star', zigZag, level(1)),
    result('three stars', zigZag, level(1), { stars: 3 }),
    result('next level', zigZag, level(2)),
    result('given up', zigZag, level(3), { outcome: undefined }),
    result('no hint', zigZag, daily, { metrics: { hints: 0 } }),
    result('a hint', zigZag, daily, { metrics: { hints: 1 } }),
    result('closed long ago', zigZag, dailySetup(zigZag, '2020-01-01')),
    { id: 'damaged', game: nexus.tag } as Result,
  ]);
  await phone.start().uploadAll();
  assert.deepEqual(phone.sent, ['no hint', 'next level', 'three stars', 'best', 'last week']);

  await phone.add(scored('worse', 80), result('again', zigZag, level(2)), scored('better', 91));
  await phone.start().uploadAll();
  assert.deepEqual(phone.sent.slice(5), ['better']);
});

test('an expansion’s level is sent again for more stars, or for as many with a higher score', async () => {
  const level = (name: string, stars: number, score: number) =>
    result(
      name,
      nexus,
      { mode: 'constellations', level: 1 },
      { stars, score },
      { format: 3, pack: 'constellations' },
    );
  const phone = await device([scored('limited moves', 9999), level('first', 2, 100)]);
  await phone.start().uploadAll();
  for (const run of [level('fewer stars', 1, 900), level('higher', 2, 101), level('more stars', 3, 50)]) {
    await phone.add(run);
    await phone.start().uploadAll();
  }
  assert.deepEqual(phone.sent, ['first', 'limited moves', 'higher', 'more stars']);
});

test('a run is sent once for each account, and never with sync off', async () => {
  const run = scored('run', 1, { date: 8e15 });
  const phone = await device([]);
  for (const [account, total] of [
    [undefined, 0],
    ['ada', 1],
    ['ada', 1],
    ['grace', 2],
  ] as const) {
    phone.account = account;
    if (account) await phone.sync();
    await phone.add(run);
    await phone.start().uploadAll();
    assert.equal(phone.sent.length, total);
  }
});

test('off the leaderboards nothing is sent or left queued, and each joining sends the best after a sync', async () => {
  const phone = await device([scored('best', 2)]);
  const uploader = phone.start();
  for (const joined of [1, 2]) {
    phone.joined = undefined;
    phone.sent = [];
    await phone.add(scored(`worse ${joined}`, 1));
    await uploader.uploadAll();
    assert.deepEqual([phone.sent, await phone.outbox.isEmpty(['ranking'])], [[], true]);
    phone.joined = joined;
    await uploader.uploadAll();
    assert.deepEqual([phone.sent, uploader.awaitsSync], [[], true]);
    await phone.sync();
    await uploader.uploadAll();
    assert.deepEqual([phone.sent, uploader.awaitsSync], [['best'], false]);
  }
});

test('off-the-boards tells the device that the account has left, and refuses no run', async () => {
  const phone = await device([scored('second', 1), scored('first', 2)]);
  const uploader = phone.start();
  phone.errors.set(
    'first',
    new CloudError('off-the-boards', common.verbatim({ text: 'You have left.' }), 403),
  );
  await uploader.uploadAll();
  assert.deepEqual(
    [phone.sent, phone.joined, uploader.refused, uploader.cause],
    [['first'], undefined, [], undefined],
  );
});

test('a refused run keeps its reason, is not sent again, and gives way to the next best', async () => {
  const phone = await device([scored('second', 1), scored('first', 2)]);
  phone.errors.set('first', new CloudError('over-budget', common.verbatim({ text: 'Too long.' }), 422));
  await phone.start().uploadAll();
  const reloaded = phone.start();
  await reloaded.uploadAll();
  assert.deepEqual(phone.sent, ['first', 'second']);
  assert.deepEqual(
    reloaded.refused.map(({ reply }) => reply.refusal),
    ['Too long.'],
  );
  phone.errors.clear();
  await reloaded.requeue(reloaded.refused);
  await reloaded.uploadAll();
  assert.deepEqual([phone.sent.at(-1), reloaded.refused], ['first', []]);
});

for (const [code, status, next] of [
  ['offline', 0, 'new'],
  ['signed-out', 401, 'new'],
  ['too-many-requests', 429, 'new'],
  ['banned', 403, 'new'],
  ['too-early', 425, 'old'],
  ['not-synced', 425, 'old'],
  ['too-slow', 0, 'old'],
  ['server-full', 507, 'old'],
  ['internal', 500, 'old'],
] as const) {
  test(`after ${code} the run stays queued, and the ${next} one goes next`, async () => {
    const phone = await device([scored('old', 1, { date: THURSDAY - WEEK }), scored('new', 2)]);
    const uploader = phone.start();
    phone.errors.set('new', new CloudError(code, common.verbatim({ text: 'Not now.' }), status));
    await assert.rejects(uploader.uploadAll(), { code });
    assert.deepEqual([inEnglish(uploader.cause!), uploader.waiting.length], ['Not now.', 2]);
    phone.errors.clear();
    await uploader.uploadAll();
    assert.deepEqual([phone.sent[1], uploader.cause, uploader.waiting], [next, undefined, []]);
  });
}

test('a result that is ahead of its replay is sent once that is there', async () => {
  const first = scored('first', 2);
  const phone = await device([scored('second', 1), withoutReplay(first)]);
  const uploader = phone.start();
  await uploader.uploadAll();
  await phone.add(first);
  await uploader.uploadAll();
  assert.deepEqual(phone.sent, ['second', 'first']);
});

test('a stored daily of a day to come waits, and holds up no other', async () => {
  const [today, ahead] = [0, 60].map((days) =>
    result(`${days}`, zigZag, dailySetup(zigZag, addDays(TODAY, days))),
  );
  const phone = await device([today, ahead]);
  await phone.start().uploadAll();
  assert.deepEqual(
    [phone.sent, (await phone.outbox.peek('ranking', 9)).map(({ key }) => key)],
    [['0'], [ahead.id]],
  );
});

test('the top and the rows around the player join without repeats, and show a gap', () => {
  const rows = (ranks: number[]) =>
    ranks.map((rank) => ({ rank, nickname: `${rank}`, you: false, values: [] }));
  const joined = (around: number[]) =>
    rowsOf({ top: rows([1, 2, 3]), around: rows(around) })
      .map(({ row, afterGap }) => `${afterGap ? '…' : ''}${row.rank}`)
      .join('');
  assert.deepEqual([[], [1, 2], [2, 3, 4], [4, 5], [7, 8]].map(joined), [
    '123',
    '123',
    '1234',
    '12345',
    '123…78',
  ]);
});
