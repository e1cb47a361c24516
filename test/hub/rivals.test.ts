import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FORMAT } from '../../src/core/writers.ts';
import type { Setup } from '../../src/core/setup.ts';
import { career as nexus } from '../../src/games/number-nexus/career.ts';
import { career as zigZag } from '../../src/games/zig-zag/career.ts';
import { CloudError } from '../../src/hub/cloud/error.ts';
import { Courier } from '../../src/hub/rivals/courier.ts';
import { rowsOf } from '../../src/hub/rivals/rows.ts';
import { dailySetup } from '../../src/progress/career/days.ts';
import type { Career } from '../../src/progress/career/types.ts';
import type { Result } from '../../src/progress/records.ts';
import type { Answer } from '../../src/storage/answers.ts';

const THURSDAY = Date.parse('2027-03-18T12:00Z');
const WEEK = 7 * 86_400_000;
let made = 0;

function result(id: string, { tag }: Career, setup: Setup, report = {}, fields = {}): Result {
  return {
    format: FORMAT,
    id,
    game: tag,
    run: id,
    digest: '',
    setup,
    rules: 1,
    ranked: true,
    date: THURSDAY + made++,
    report: { outcome: 'won', score: 100, stars: 1, moves: 1, assists: 0, time: 1, metrics: {}, ...report },
    ...fields,
  };
}

const scored = (id: string, score: number, fields = {}) =>
  result(id, nexus, { mode: 'moves' }, { score }, fields);

/** Each run's replay is its id. A second courier on it is the same device after a reload. */
function device(results: Result[]) {
  const state = {
    account: 'ada' as string | undefined,
    sent: [] as string[],
    errors: new Map<string, CloudError>(),
    missing: new Set<string>(),
  };
  const kept: Answer[] = [];
  const start = () =>
    new Courier({
      careers: [nexus, zigZag],
      account: () => state.account,
      results: () => results,
      replayOf: async (id) => (state.missing.has(id) ? undefined : id),
      async submit(_tag, { replay }) {
        state.sent.push(replay);
        if (state.errors.has(replay)) throw state.errors.get(replay)!;
        return [];
      },
      answers: {
        read: async (account) =>
          new Map(
            kept.filter((answer) => answer.account === account).map((answer) => [answer.result, answer]),
          ),
        write: async (answer) => void kept.push(answer),
      },
    });
  return Object.assign(state, { start });
}

test('only the best run for each board or level is sent, newest first', async () => {
  const level = (number: number) => ({ mode: 'levels', level: number });
  const daily = dailySetup(zigZag, '2027-03-18');
  const phone = device([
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
    { id: 'damaged', game: nexus.tag } as Result,
  ]);
  await phone.start().deliver();
  assert.deepEqual(phone.sent, ['no hint', 'next level', 'three stars', 'best', 'last week']);
});

test('a run is sent once for each account, and never with sync off', async () => {
  const phone = device([scored('run', 1, { date: 1e300 })]);
  for (const [account, total] of [
    [undefined, 0],
    ['ada', 1],
    ['ada', 1],
    ['grace', 2],
  ] as const) {
    phone.account = account;
    await phone.start().deliver();
    assert.equal(phone.sent.length, total);
  }
});

test('a refused run keeps its reason, is not sent again, and gives way to the next best', async () => {
  const phone = device([scored('second', 1), scored('first', 2)]);
  phone.errors.set('first', new CloudError('over-budget', 'Too long.', 422));
  await phone.start().deliver();
  const reloaded = phone.start();
  await reloaded.deliver();
  assert.deepEqual(phone.sent, ['first', 'second']);
  assert.equal(reloaded.answers.get('first')!.refusal, 'Too long.');
});

for (const [code, status, next] of [
  ['offline', 0, 'new'],
  ['signed-out', 401, 'new'],
  ['too-many-requests', 429, 'new'],
  ['too-early', 425, 'old'],
  ['internal', 500, 'old'],
] as const) {
  test(`after ${code} the run stays queued, and the ${next} one goes next`, async () => {
    const phone = device([scored('old', 1, { date: THURSDAY - WEEK }), scored('new', 2)]);
    const courier = phone.start();
    phone.errors.set('new', new CloudError(code, 'Not now.', status));
    await assert.rejects(courier.deliver(), { code });
    assert.deepEqual([courier.cause, courier.queue().length], ['Not now.', 2]);
    phone.errors.clear();
    await courier.deliver();
    assert.deepEqual([phone.sent[1], courier.cause, courier.queue()], [next, undefined, []]);
  });
}

test('a result that arrives ahead of its log is sent once that is there', async () => {
  const phone = device([scored('second', 1), scored('first', 2)]);
  const courier = phone.start();
  phone.missing.add('first');
  await courier.deliver();
  phone.missing.clear();
  await courier.deliver();
  assert.deepEqual(phone.sent, ['second', 'first']);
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
