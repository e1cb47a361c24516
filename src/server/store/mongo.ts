import type { MongoClient } from 'mongodb';
import type { Engine } from './engine.ts';
import { mongoFacts } from './mongo-facts.ts';
import { mongoShelves } from './mongo-shelves.ts';

const DEFAULT_DATABASE = 'pocket-arcade';

async function loadDriver(): Promise<typeof MongoClient> {
  try {
    return (await import('mongodb')).MongoClient;
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw cause;
    const advice = 'Run `npm install mongodb`, or unset MONGODB_URL to keep the data in a SQLite file.';
    throw new Error(`MONGODB_URL is set, but the mongodb package is not installed. ${advice}`, { cause });
  }
}

export async function openMongo(url: string, now: () => number): Promise<Engine> {
  const Client = await loadDriver();
  let client: MongoClient | undefined;
  try {
    client = new Client(url, {
      writeConcern: { w: 'majority', journal: true },
      // A change is planned from what is read, and a secondary may be behind.
      readPreference: 'primary',
      ignoreUndefined: true,
      ...(!/[?&]serverSelectionTimeoutMS=/i.test(url) && { serverSelectionTimeoutMS: 10_000 }),
    });
    const db = client.db(/\/\/[^/]+\/[^?]/.test(url) ? undefined : DEFAULT_DATABASE);
    const [facts, shelves] = await Promise.all([mongoFacts(db, now), mongoShelves(db)]);
    return { facts, shelves, close: client.close.bind(client) };
  } catch (cause) {
    await client?.close();
    // The driver quotes an address that it cannot parse, password and all.
    const reason = (cause as Error).message.replaceAll(url, 'MONGODB_URL');
    throw new Error(`Cannot use the database at MONGODB_URL: ${reason}`);
  }
}
