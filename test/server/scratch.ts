import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { StoreOptions } from '../../src/server/store/store.ts';

export const ON_MONGODB = !!process.env.MONGODB_URL;

export interface Scratch {
  options: StoreOptions;
  /** The same, as a server's settings. */
  env: Record<string, string>;
  remove: () => Promise<void>;
}

async function dropDatabase(url: string): Promise<void> {
  const client = new (await import('mongodb')).MongoClient(url);
  await client.db().dropDatabase();
  await client.close();
}

/** An empty place for a server's data: a database of its own if MONGODB_URL is set, and otherwise a file. */
export function scratchData(): Scratch {
  const folder = mkdtempSync(join(tmpdir(), 'pocket-arcade-'));
  const dataFile = join(folder, 'arcade.db');
  const mongodbUrl = ON_MONGODB
    ? process.env.MONGODB_URL!.replace(/^(.*?\/\/[^/?]+)[^?]*/, `$1/arcade-test-${randomUUID()}`)
    : undefined;
  return {
    options: { dataFile, mongodbUrl },
    env: { DATA_FILE: dataFile, ...(mongodbUrl && { MONGODB_URL: mongodbUrl }) },
    async remove() {
      if (mongodbUrl) await dropDatabase(mongodbUrl);
      rmSync(folder, { recursive: true });
    },
  };
}
