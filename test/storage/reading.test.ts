import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { below, seeded, shuffle } from '../../src/core/random.ts';
import { fullArchive } from '../../src/progress/archive.ts';
import { type Payment, RECORD_FORMAT } from '../../src/progress/records.ts';
import { databaseNamed } from '../../src/storage/database.ts';
import { readAffected } from '../../src/storage/reading.ts';

const purchase = (id: string): Payment => ({
  format: RECORD_FORMAT,
  id,
  kind: 'purchase',
  item: 'hint',
  coins: 10,
  date: 0,
});

test('a batch meets just its stored copies, whether few or many stored ids lie among its own', async () => {
  const random = seeded('batches');
  const ids = Array.from({ length: 120 }, (_, index) => `run${index}/hint`).sort();
  const database = databaseNamed('reading');
  for (let round = 0; round < 40; round++) {
    const stored = shuffle(random, [...ids]).slice(0, below(random, ids.length));
    const first = below(random, 60);
    const order = round % 2 ? ids : shuffle(random, [...ids]);
    const batch = order.slice(first, first + 15 + below(random, 30));
    await database.payments.clear();
    await database.payments.bulkPut(stored.map(purchase));
    const { payments } = await readAffected(database, fullArchive({ payments: batch.map(purchase) }));
    assert.deepEqual(
      payments.map(({ id }) => id),
      batch.filter((id) => stored.includes(id)),
    );
  }
});
