import { currentLevels, isReadable, type KeptLevel, type Revision } from '../progress/revisions.ts';
import { type Database, databaseNamed } from './database.ts';

export interface Holdings {
  levels: KeptLevel[];
  /** How many records are damaged or from a newer version. They stay as they are. */
  unreadable: number;
}

/** A player's custom levels under one storage name. */
export class Library {
  readonly #database: Database;

  constructor(name = 'default') {
    this.#database = databaseNamed(name);
  }

  async read(game: string): Promise<Holdings> {
    const revisions = await this.#database.levels.where({ game }).toArray();
    const unreadable = revisions.filter((revision) => !isReadable(revision)).length;
    return { levels: currentLevels(revisions), unreadable };
  }

  /** It reads nothing and commits at once, so the browser finishes it even if the tab closes next. */
  async write(revision: Revision, parent?: Revision): Promise<void> {
    const database = this.#database;
    await database.transaction('rw', database.levels, ({ idbtrans }) => {
      const store = idbtrans.objectStore('levels');
      store.put(revision);
      if (parent) store.delete(parent.id);
      idbtrans.commit();
    });
  }
}
