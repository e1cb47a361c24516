import { Dexie, type Table } from 'dexie';
import type { Books, Erasure, Link, Purchase, Result, RunHead, StoredSetting } from '../progress/records.ts';
import type { Revision } from '../progress/revisions.ts';

export class Database extends Dexie {
  declare erasures: Table<Erasure, string>;
  declare heads: Table<RunHead, [id: string, digest: string]>;
  declare levels: Table<Revision, string>;
  declare links: Table<Link, [run: string, digest: string]>;
  declare purchases: Table<Purchase, string>;
  declare results: Table<Result, string>;
  declare settings: Table<StoredSetting, [scope: string, key: string]>;

  /** The highest `order` that this page has read or written. */
  clock = 0;

  constructor(name: string) {
    super(`pocket-arcade/${name}`, { cache: 'disabled' });
    this.version(1).stores({
      erasures: 'run',
      heads: '[id+digest], order, openSlot, [track+order], [slot+report.score]',
      levels: 'id, game',
      links: '[run+digest]',
      purchases: 'id',
      results: 'id, [game+date]',
      settings: '[scope+key]',
    });
  }

  /** Tells every tab, this one too, of new records. With none given, anything may have changed. */
  announce(added?: Partial<Books>): void {
    const channel = new BroadcastChannel(this.name);
    channel.postMessage(added);
    channel.close();
  }
}

const connections = new Map<string, Database>();

/** Elements come and go; one connection a name outlives them all. */
export function databaseNamed(name: string): Database {
  const database = connections.get(name) ?? new Database(name);
  connections.set(name, database);
  return database;
}
