import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { type Archive, archiveOf, fullArchive, TABLE_NAMES } from '../../../src/progress/archive.ts';
import { mergeArchives } from '../../../src/progress/merge.ts';
import { withoutReplay } from '../../../src/progress/records.ts';
import { diffRecords } from '../../../src/server/store/merging.ts';
import { anyArchive, erasing, LEVELS, played, sorted, veteran } from '../../progress/archives.ts';
import { type Fixture, QUOTA, RESERVE, setting, times } from './fixture.ts';

const PLAY = { game: 'number-nexus', setup: { mode: 'endless' } };
const bytesOf = (archive: Archive) =>
  Buffer.byteLength(
    Object.values(archive)
      .flatMap((rows) => rows.map((row) => JSON.stringify(row)))
      .join(''),
  );

export function progressContract({
  store: { accounts, records, progress },
  either,
  signUp,
  pull,
}: Fixture): void {
  test("what is stored is the app's own merge, however the rows are split and ordered", async () => {
    const pieces = fc.array(anyArchive, { minLength: 2, maxLength: 3 }).chain((copies) => {
      const parts = copies.flatMap(({ saves, blocks, ...rest }) => [{ saves, blocks }, rest]);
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
      assert.equal((await accounts.get(id))?.bytes, bytesOf(expected));
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('rows sent again, or beaten, move no cursor', async () => {
    const id = await signUp();
    const rows = { ...veteran(2), settings: [setting('theme', 'neon', 2)] };
    await progress.merge(id, rows);
    const { cursor, version } = await progress.since(id, 0);
    await progress.merge(id, { ...rows, settings: [setting('theme', 'dark', 1)] });
    assert.deepEqual(await progress.since(id, cursor), {
      changes: {},
      cursor,
      version,
      more: false,
      full: false,
    });
    assert.equal((await progress.since(id, cursor + 1)).reset, true);
  });

  test('pages are bounded in rows and bytes, and add up to everything', async () => {
    const id = await signUp();
    const large = times(5, (i) => setting(`large${i}`, 'é'.repeat(250_000)));
    const rows = mergeArchives(veteran(1200), { settings: large });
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
    const { put, remove } = await records.read(account, (view) => {
      const find = (...query) => view.find(...query).then((found) => ((read += found.length), found));
      return diffRecords({ ...view, find }, rows);
    });
    return [read, put.length, remove.length];
  }
  const longRun = (moves: number, move = '1') =>
    played('long', PLAY, { moves: move.repeat(moves), end: 'open' });

  test('one more move reads only the saved games of its run, however long that is and large the account', async () => {
    const id = await signUp();
    await progress.merge(id, mergeArchives(veteran(50), longRun(1023)));
    const { saves, blocks } = longRun(1024);
    assert.deepEqual(await costOf(id, { saves, blocks: blocks.slice(-1) }), [1, 2, 1]);
    await progress.merge(id, longRun(1, '4'));
    assert.deepEqual(await costOf(id, { saves, blocks: blocks.slice(-1) }), [2, 2, 1]);
  });

  test('a saved game that comes after its blocks replaces the last, and closing leaves one row', async () => {
    const id = await signUp();
    const { saves, blocks } = longRun(900);
    for (const rows of [longRun(300), { blocks }, { saves }]) await progress.merge(id, rows);
    assert.deepEqual((await pull(id)).pages.map(fullArchive).map(sorted), [
      sorted(fullArchive({ blocks, saves })),
    ]);
    const { runs } = played('long', PLAY, { moves: '1'.repeat(950) });
    await progress.merge(id, { runs });
    assert.deepEqual((await pull(id)).pages, [{ runs }]);
  });

  const bulky = (run: string, bytes: number) => {
    const { saves } = played(run, PLAY, { moves: '1', end: 'open' });
    return mergeArchives({ saves: [{ ...saves[0], state: 'x'.repeat(bytes) }] });
  };

  test('a full account takes results, saves and levels, and of replays only those that it must', async () => {
    const id = await signUp();
    const { runs } = veteran(3);
    const open = played('run2', PLAY, { moves: '1', end: 'open' });
    assert.equal((await progress.merge(id, mergeArchives(bulky('bulk', QUOTA), open))).full, true);
    const rows = { runs, levels: [LEVELS.first], saves: bulky('more', 10).saves };
    assert.deepEqual((await progress.merge(id, rows, { essential: [runs[1].id] })).withheld, [runs[0].id]);
    const stored = sorted((await pull(id)).rows);
    assert.deepEqual(stored.runs, [withoutReplay(runs[0]), runs[1], runs[2]]);
    assert.deepEqual([stored.levels, stored.saves.map((save) => save.id)], [rows.levels, ['bulk', 'more']]);
  });

  test('past its reserve too, an account refuses a whole change, and erasing makes room', async () => {
    const id = await signUp();
    const most = (run: string) => bulky(run, (QUOTA + RESERVE) * 0.6);
    const [first, second] = await Promise.allSettled(
      times(2, (i) => either(i).progress.merge(id, most(`run${i}`))),
    );
    const refusals = [first, second].flatMap((one) => (one.status === 'rejected' ? one.reason.code : []));
    assert.deepEqual(refusals, ['account-full']);
    await progress.merge(id, { ...most('next'), ...erasing((await pull(id)).rows) });
    assert.deepEqual(
      (await pull(id)).rows.saves.map((save) => save.id),
      ['next'],
    );
  });
}
