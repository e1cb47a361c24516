import type { Db, Filter, MongoBulkWriteError } from 'mongodb';
import type { Fact, Facts, Kind } from './engine.ts';
import type { Count } from './store.ts';

/** MongoDB deletes a document some time after its `sweep`. Until then, `expires` hides it. */
type Stored<T> = T & { _id: string; sweep?: Date };

const DUPLICATE_KEY = 11_000;

/** False if a key was taken. Any other failure is thrown. */
export async function unlessTaken(write: Promise<unknown>): Promise<boolean> {
  try {
    await write;
    return true;
  } catch (error) {
    const { writeErrors = [] } = error as Partial<MongoBulkWriteError>;
    if ([error as { code: unknown }, writeErrors].flat().every(({ code }) => code === DUPLICATE_KEY))
      return false;
    throw error;
  }
}

const idOf = (kind: Kind, key: string): string => `${kind}/${key}`;

export async function mongoFacts(db: Db, now: () => number): Promise<Facts> {
  const facts = db.collection<Stored<Fact>>('facts');
  const counters = db.collection<Stored<Count>>('counters');
  const sweeping = { key: { sweep: 1 }, expireAfterSeconds: 0, sparse: true };
  await Promise.all([
    facts.createIndexes([{ key: { owner: 1, kind: 1 } }, sweeping]),
    counters.createIndexes([sweeping]),
  ]);

  const live = (filter: Filter<Stored<Fact>>): Filter<Stored<Fact>> => ({
    ...filter,
    expires: { $not: { $lte: now() } },
  });
  const sweepAt = (expires: number): Date => new Date(Date.now() + expires - now());

  return {
    add(fact) {
      const filter = { _id: idOf(fact.kind, fact.key), expires: { $lte: now() } };
      const sweep = fact.expires === undefined ? undefined : sweepAt(fact.expires);
      return unlessTaken(facts.replaceOne(filter, { ...fact, sweep }, { upsert: true }));
    },
    rewrite: async (kind, key, text) =>
      (await facts.updateOne({ _id: idOf(kind, key) }, { $set: { text } })).matchedCount > 0,
    get: (kind, keys) => facts.find(live({ _id: { $in: keys.map((key) => idOf(kind, key)) } })).toArray(),
    take: async (kind, key) => (await facts.findOneAndDelete(live({ _id: idOf(kind, key) }))) ?? undefined,
    list: (kind, owner) => facts.find(live({ owner, kind })).toArray(),
    removeAll: (owner) => facts.deleteMany({ owner }),
    async count(_id, milliseconds, by) {
      const start = now();
      const fresh = { count: by, expires: start + milliseconds, sweep: sweepAt(start + milliseconds) };
      const going = { count: { $add: ['$count', by] }, expires: '$expires', sweep: '$sweep' };
      const update = [
        {
          $replaceWith: {
            $mergeObjects: [{ _id: '$_id' }, { $cond: [{ $gt: ['$expires', start] }, going, fresh] }],
          },
        },
      ];
      const { count, expires } = (await counters.findOneAndUpdate({ _id }, update, {
        upsert: true,
        returnDocument: 'after',
      }))!;
      return { count, expires };
    },
  };
}
