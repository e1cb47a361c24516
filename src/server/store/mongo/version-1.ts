import { inflateRawSync } from 'node:zlib';
import type { Binary, Db } from 'mongodb';
import { unique } from '../../../progress/collections.ts';
import { hashOf } from '../../accounts/secrets.ts';
import type { OldData, OldFact, OldItem } from '../version-1.ts';

export const OLD_COLLECTIONS = ['facts', 'shelves', 'items'];

type Item = OldItem & { _id: string; shelf: string; family?: string };

const idOf = (shelf: string, id: string): string => hashOf(JSON.stringify([shelf, id])).slice(0, 27);

/** A change that version 1 had committed to a shelf, and not yet copied to its items, is read as if it had been. */
export async function oldDataIn(db: Db): Promise<OldData> {
  const items = db.collection<Item>('items');
  const shelves = db.collection<{ _id: string; pending: Binary }>('shelves');
  const pending = new Map<string, Item[]>();
  for await (const shelf of shelves.find({ pending: { $exists: true } }))
    pending.set(shelf._id, JSON.parse(inflateRawSync(shelf.pending.value()).toString()).put ?? []);
  const pendingOn = (shelf: string): Item[] => pending.get(shelf) ?? [];
  return {
    facts: () => db.collection<OldFact>('facts').find().toArray(),
    async families(shelf) {
      const stages = [{ $match: { shelf } }, { $group: { _id: '$family' } }];
      const stored = await items.aggregate<{ _id: string | null }>(stages).toArray();
      return unique([
        ...stored.map(({ _id }) => _id),
        ...pendingOn(shelf).map(({ family }) => family ?? null),
      ]);
    },
    items: async (shelf, family) => [
      ...(await items.find({ shelf, family: family ?? { $exists: false } }).toArray()),
      ...pendingOn(shelf).filter((item) => (item.family ?? null) === family),
    ],
    text: async (shelf, id) =>
      (pendingOn(shelf).find((item) => item.id === id) ?? (await items.findOne({ _id: idOf(shelf, id) })))
        ?.text,
  };
}
