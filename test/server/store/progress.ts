import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { type Archive, archiveOf, TABLE_NAMES } from '../../../src/progress/archive.ts';
import { mergeArchives } from '../../../src/progress/reconcile.ts';
import type { Shelf } from '../../../src/server/store/engine.ts';
import { differenceOf, MOST_LINKS_READ } from '../../../src/server/store/merging.ts';
import { progressShelf } from '../../../src/server/store/progress.ts';
import { anyArchive, played, sorted, veteran } from '../../progress/archives.ts';
import { type Fixture, QUOTA, setting, times } from './fixture.ts';

const PLAY = { game: 'number-nexus', setup: { mode: 'endless' } };
const bytesOf = (archive: Archive) =>
  Buffer.byteLength(
    Object.values(archive)
      .flatMap((rows) => rows.map((row) => JSON.stringify(row)))
      .join(''),
  );

export function progressContract({ store: { progress }, engine, either, signUp, pull }: Fixture): void {
  test("what is stored is the app's own merge, however the rows are split and ordered", async () => {
    const pieces = fc.array(anyArchive, { minLength: 2, maxLength: 3 }).chain((copies) => {
      const parts = copies.flatMap(({ heads, links, ...rest }) => [{ heads }, { links }, rest]);
      return fc.oneof(
        fc.constant(copies),
        fc.shuffledSubarray<Partial<Archive>>(parts, { minLength: parts.length }),
      );
    });
    const property = fc.asyncProperty(pieces, async (parts) => {
      const id = await signUp();
      let [device, cursor] = [mergeArchives(), 0];
      for (const part of parts) {
        await progress.merge(id, part);
        const pulled = await pull(id, cursor);
        [device, cursor] = [mergeArchives(device, pulled.rows), pulled.cursor];
      }
      const expected = sorted(mergeArchives(...parts));
      const { changes } = await progress.since(id, 0);
      assert.deepEqual(sorted(archiveOf((table) => changes[table] ?? [])), expected);
      assert.deepEqual(sorted(device), expected);
      const label = await engine.shelves.read(progressShelf(id), async (shelf) => JSON.parse(shelf.label!));
      assert.equal(label.bytes, bytesOf(expected));
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('rows sent again, or beaten, move no cursor', async () => {
    const id = await signUp();
    const rows = { ...veteran(2), settings: [setting('theme', 'neon', 2)] };
    await progress.merge(id, rows);
    const { cursor, mark } = await progress.since(id, 0);
    await progress.merge(id, { ...rows, settings: [setting('theme', 'dark', 1)] });
    assert.deepEqual(await progress.since(id, cursor), { changes: {}, cursor, mark, more: false });
    assert.equal((await progress.since(id, cursor + 1)).reset, true);
  });

  test('pages are bounded in rows and bytes, and add up to everything', async () => {
    const id = await signUp();
    const large = times(5, (i) => setting(`large${i}`, 'é'.repeat(250_000)));
    const rows = mergeArchives(veteran(200), { settings: large });
    await progress.merge(id, rows);
    const pulled = await pull(id);
    assert.deepEqual(sorted(pulled.rows), sorted(rows));
    for (const page of pulled.pages) {
      assert.ok(TABLE_NAMES.flatMap((table): readonly unknown[] => page[table] ?? []).length <= 1000);
      assert.ok(bytesOf(mergeArchives(page)) < 1_600_000);
    }
  });

  test('a reader misses no row while many write', async () => {
    const id = await signUp();
    let writing = true;
    const writers = times(6, async (writer) => {
      for (let n = 0; n < 10; n++)
        await either(writer).progress.merge(id, {
          settings: times(3, (i) => setting(`${writer}/${n}/${i}`)),
        });
    });
    const done = Promise.all(writers).finally(() => (writing = false));
    const seen: string[] = [];
    for (let cursor = 0, last = false; !last;) {
      last = !writing;
      const pulled = await pull(id, cursor);
      seen.push(...pulled.rows.settings.map(({ key }) => key));
      cursor = pulled.cursor;
    }
    await done;
    assert.deepEqual([seen.length, new Set(seen).size], [180, 180]);
  });

  /** How many rows a merge reads, writes and removes. */
  async function costOf(account: string, rows: Partial<Archive>): Promise<number[]> {
    let read = 0;
    const noting =
      (find: Shelf['families']): Shelf['families'] =>
      async (...query) => {
        const items = await find(...query);
        read += items.length;
        return items;
      };
    const { put, remove } = await engine.shelves.read(progressShelf(account), (shelf) =>
      differenceOf({ ...shelf, get: noting(shelf.get), families: noting(shelf.families) }, rows),
    );
    return [read, put.length, remove.length];
  }
  const longRun = (moves: number, move = '1') =>
    played('long', PLAY, { moves: move.repeat(moves), end: 'open' });

  test('one more move reads only the heads of its run, however long that is and large the account', async () => {
    const id = await signUp();
    const { heads, links } = longRun(301);
    await progress.merge(id, mergeArchives(veteran(50), longRun(300)));
    assert.deepEqual(await costOf(id, { heads, links: links.slice(-1) }), [1, 2, 1]);
    await progress.merge(id, longRun(1, '4'));
    assert.deepEqual(await costOf(id, { heads, links: links.slice(-1) }), [2, 2, 1]);
  });

  test('a head that comes after its links replaces the last, for a bounded part of a long log', async () => {
    const id = await signUp();
    const { heads, links } = longRun(MOST_LINKS_READ + 200);
    await progress.merge(id, longRun(MOST_LINKS_READ + 100));
    await progress.merge(id, { links: links.slice(-100) });
    assert.deepEqual(await costOf(id, { heads }), [MOST_LINKS_READ + 1, 1, 1]);
  });

  test('a full account refuses a whole change, and erasing makes room', async () => {
    const id = await signUp();
    const bulky = (run: string) => {
      const { heads, links } = played(run, PLAY, { moves: '1', end: 'open' });
      return { links, heads: [{ ...heads[0], state: 'x'.repeat(QUOTA * 0.6) }] };
    };
    const [first, second] = await Promise.allSettled(
      times(2, (i) => either(i).progress.merge(id, bulky(`run${i}`))),
    );
    const refusals = [first, second].flatMap((one) => (one.status === 'rejected' ? one.reason.code : []));
    assert.deepEqual(refusals, ['account-full']);
    const { links } = (await pull(id)).rows;
    assert.equal(links.length, 1);
    await progress.merge(id, { erasures: [{ run: links[0].run }], ...bulky('next') });
    assert.deepEqual(
      (await pull(id)).rows.heads.map((head) => head.id),
      ['next'],
    );
  });
}
