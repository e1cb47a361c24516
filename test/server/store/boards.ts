import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { LONGEST_SPAN, sortable, spansOf } from '../../../src/server/store/ladder.ts';
import { boardShelf } from '../../../src/server/store/boards.ts';
import type { Placing } from '../../../src/server/store/store.ts';
import { fillBoard } from './crowd.ts';
import { type Fixture, times } from './fixture.ts';

const ranks = (rows: Placing[]) => rows.map(({ rank, nickname }) => `${rank} ${nickname}`);

export function boardContract({ store, engine, clock, either, signUp }: Fixture): void {
  const { boards } = store;

  test('places sort as their figures do', () => {
    const figure = fc.double({ noNaN: true, noDefaultInfinity: true });
    fc.assert(
      fc.property(figure, figure, (a, b) => a < b === sortable([a]) < sortable([b])),
      { seed: 1 },
    );
    assert.equal(sortable([-0]), sortable([0]));
    assert.throws(() => sortable([NaN]), /cannot rank NaN/);
  });

  test("a board keeps each account's best, with its replay", async () => {
    const id = await signUp();
    const best = { figures: [-9, 2], detail: { seconds: 3 }, replay: 'best' };
    assert.equal(await boards.enter('best', id, { figures: [-9, 5], replay: 'first' }), true);
    assert.equal(await boards.enter('best', id, best), true);
    assert.equal(await boards.enter('best', id, { ...best, replay: 'equal' }), false);
    assert.equal(await boards.enter('best', id, { figures: [-8, 0], replay: 'worse' }), false);
    assert.deepEqual(await boards.entryOf('best', id), best);
    assert.deepEqual(await boards.top('best', 5), [
      { account: id, nickname: 'Ada', rank: 1, figures: best.figures, detail: best.detail, date: clock.now },
    ]);
    assert.deepEqual([await boards.top('empty', 5), await boards.around('best', 'nobody', 2)], [[], []]);
  });

  test('ties share a rank, and the earlier is listed first', async () => {
    const ids: Record<string, string> = {};
    for (const [name, figure] of Object.entries({ e: 3, b: 2, c: 2, d: 2, a: 1, f: 3 })) {
      clock.now++;
      await boards.enter('ties', (ids[name] = await signUp(name)), { figures: [figure] });
    }
    assert.deepEqual(ranks(await boards.top('ties', 5)), ['1 a', '2 b', '2 c', '2 d', '5 e']);
    assert.deepEqual(ranks(await boards.around('ties', ids.d, 1)), ['2 c', '2 d', '5 e']);
    assert.deepEqual(ranks(await boards.around('ties', ids.f, 0)), ['5 f']);
    await store.deleteAccount(ids.a);
    assert.deepEqual(ranks(await boards.around('ties', ids.b, 3)), ['1 b', '1 c', '1 d', '4 e']);
  });

  test('entries that build on the one held lose no update', async () => {
    const id = await signUp();
    await Promise.all(
      times(12, (i) =>
        either(i).boards.enter('sum', id, (held) => ({ figures: [(held?.figures[0] ?? 0) - 1] })),
      ),
    );
    assert.deepEqual([await boards.entryOf('sum', id), await boards.size('sum')], [{ figures: [-12] }, 1]);
  });

  test('of accounts that claim a run at once, one has it', async () => {
    const ids = await Promise.all(times(6, () => signUp()));
    const claim = () => Promise.all(ids.map((id, i) => either(i).boards.claim('run', id)));
    const won = await claim();
    assert.equal(won.filter(Boolean).length, 1);
    assert.deepEqual(await claim(), won);
  });

  test('ranks stay exact as spans divide, through a tie and under racing writers', async () => {
    const crowd = times(LONGEST_SPAN * 2, (i) => Math.floor(i / 700));
    await fillBoard(engine, 'crowded', crowd.length, (i) => [crowd[i]], LONGEST_SPAN);
    const ids = await Promise.all(times(14, () => signUp()));
    const figures = ids.map((_, i) => i / 2 - 0.5);
    await Promise.all(
      ids.map(async (id, i) => {
        await either(i).boards.enter('crowded', id, { figures: [figures[i] + 2] });
        await either(i).boards.enter('crowded', id, { figures: [figures[i]] });
      }),
    );
    assert.equal(await engine.shelves.read(boardShelf('crowded'), async (shelf) => spansOf(shelf).length), 4);
    assert.equal(await boards.size('crowded'), crowd.length + ids.length);
    for (const [i, id] of ids.entries()) {
      const better = [...crowd, ...figures].filter((figure) => figure < figures[i]).length;
      const rows = await boards.around('crowded', id, 3);
      assert.equal(rows.find(({ account }) => account === id)?.rank, better + 1);
    }
  });
}
