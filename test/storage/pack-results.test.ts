// A pack's results on a device that ran a version without packs.
import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { canRead } from '../../src/progress/archive.ts';
import { databaseNamed } from '../../src/storage/database.ts';
import { Saves } from '../../src/storage/saves.ts';
import { Totals } from '../../src/storage/totals.ts';
import { manifests, play } from '../progress/stats/play.ts';

test("only a pack's level is in a format that such a version leaves uncounted", () => {
  const results = [{ mode: 'locks', level: 1 }, { mode: 'locks-easy' }, { level: 1 }].flatMap((setup) =>
    play('arrow-escape', setup),
  );
  assert.deepEqual(
    results.map(({ format }) => format),
    [3, 2, 2],
  );
  assert.ok(results.every((result) => canRead('runs', result)));
});

test('a level that it stored unread counts as won after the update', async () => {
  const [database, saves] = [databaseNamed('updated'), new Saves('updated')];
  await database.runs.bulkPut(play('arrow-escape', { mode: 'locks', level: 2 }));
  assert.equal(await saves.furthestLevel('arrow-escape', 'locks'), 0);
  const { tally } = await Totals.open(database, manifests);
  assert.equal(tally.games.get('arrow-escape')!.levels, 1);
  assert.equal(await saves.furthestLevel('arrow-escape', 'locks'), 2);
});
