import type { Revision } from '../progress/revisions.ts';
import { type Database, databaseNamed } from './database.ts';

/** A player's custom levels under one storage name. */
export class CustomLevelStore {
  readonly #database: Database;

  constructor(name = 'default') {
    this.#database = databaseNamed(name);
  }

  /** Unchecked: pass them through `currentLevels`. */
  read(game: string): Promise<Revision[]> {
    return this.#database.levels.where({ game }).toArray();
  }

  /** It reads nothing and commits at once, so the browser finishes it even if the tab closes next. If that fails, it is tried again. */
  write(revision: Revision, parent?: Revision): Promise<void> {
    const database = this.#database;
    const write = (): Promise<void> =>
      database.transaction('rw', database.levels, database.queue, ({ idbtrans }) => {
        const store = idbtrans.objectStore('levels');
        store.put(revision);
        if (parent) store.delete(parent.id);
        database.queueForSync(idbtrans, 'levels', [revision.id]);
        idbtrans.commit();
      });
    return database.writes.write(revision, write, () => ({ levels: [revision] }));
  }
}
