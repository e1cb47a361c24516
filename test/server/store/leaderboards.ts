import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import type { RankedScore } from '../../../src/server/store/leaderboards.ts';
import { type Fixture, score, times } from './fixture.ts';

const ranks = (rows: RankedScore[]) => rows.map(({ rank, nickname }) => `${rank} ${nickname}`);

export function boardContract({ store, either, signUp }: Fixture): void {
  const { accounts, boards, scores } = store;
  const around = async (board: string, id: string, reach: number) =>
    boards.around(board, (await accounts.get(id))!, reach);

  test("a board keeps each account's best, with its replay", async () => {
    const id = await signUp();
    const enter = (offer) => boards.putIfBetter('best', id, () => offer);
    const best = score(-9, { second: 2, seconds: 3, replay: 'best' });
    assert.equal(await enter(score(-9, { second: 5 })), true);
    assert.equal(await enter(best), true);
    assert.equal(await enter({ ...best, replay: 'equal' }), false);
    assert.equal(await enter(score(-8)), false);
    assert.deepEqual(await scores.get('best', id), { ...best, board: 'best', account: id });
    assert.deepEqual(ranks(await boards.top('best', 5)), ['1 Ada']);
    assert.deepEqual([await boards.top('empty', 5), await around('empty', id, 2)], [[], []]);
  });

  test('ties share a rank, and the earlier is listed first', async () => {
    const ids: Record<string, string> = {};
    for (const [date, [name, figure]] of Object.entries({ e: 3, b: 2, c: 2, d: 2, a: 1, f: 3 }).entries())
      await boards.putIfBetter('ties', (ids[name] = await signUp(name)), () => score(figure, { date }));
    assert.deepEqual(ranks(await boards.top('ties', 5)), ['1 a', '2 b', '2 c', '2 d', '5 e']);
    assert.deepEqual(ranks(await around('ties', ids.d, 1)), ['2 c', '2 d', '5 e']);
    assert.deepEqual(ranks(await around('ties', ids.f, 0)), ['5 f']);
    await accounts.delete(ids.a);
    assert.deepEqual(ranks(await around('ties', ids.b, 3)), ['1 b', '1 c', '1 d', '4 e']);
  });

  test('daily rows from before time broke ties take their time as the third value, once', async () => {
    const [slow, quick] = [await signUp('slow'), await signUp('quick')];
    const [daily, others] = ['maze/1/daily/2027-01-04', ['maze/1/all/', 'race/1/daily/2027-01-04']];
    for (const board of [daily, ...others]) {
      await boards.putIfBetter(board, slow, () => score(0, { seconds: 30, date: 1 }));
      await boards.putIfBetter(board, quick, () => score(0, { seconds: 6, date: 2 }));
    }
    await scores.rankDailiesByTime('maze');
    await scores.rankDailiesByTime('maze');
    assert.deepEqual(ranks(await boards.top(daily, 5)), ['1 quick', '2 slow']);
    assert.deepEqual([(await scores.get(daily, slow))!.third, await boards.count(daily)], [30, 2]);
    for (const board of others) assert.deepEqual(ranks(await boards.top(board, 5)), ['1 slow', '1 quick']);
  });

  test('the rows around any row are those of the whole board, with the same ranks', async () => {
    const ids = await Promise.all(times(10, (i) => signUp(`${i}`)));
    const figure = fc.constantFrom(-1.5, 0, 2);
    const rows = fc.array(fc.record({ first: figure, second: figure, third: figure, date: fc.nat(1) }), {
      minLength: 10,
      maxLength: 10,
    });
    let count = 0;
    const property = fc.asyncProperty(rows, async (offers) => {
      const board = `random-${count++}`;
      await Promise.all(
        ids.map((id, i) => either(i).boards.putIfBetter(board, id, () => score(0, offers[i]))),
      );
      const whole = await boards.top(board, 10);
      for (const [place, row] of whole.entries()) {
        const better = offers.filter(
          (o) => (o.first - row.first || o.second - row.second || o.third - row.third) < 0,
        );
        assert.equal(row.rank, better.length + 1);
        assert.deepEqual(
          ranks(await around(board, row.account, 2)),
          ranks(whole.slice(Math.max(0, place - 2), place + 3)),
        );
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 8 });
  });

  test('entries that build on the one held lose no update', async () => {
    const id = await signUp();
    await Promise.all(
      times(12, (i) => either(i).boards.putIfBetter('sum', id, (held) => score((held?.first ?? 0) - 1))),
    );
    assert.deepEqual(
      (await boards.top('sum', 5)).map(({ first }) => first),
      [-12],
    );
  });
}
