import type { Summary } from '../progress/career/types.ts';
import type { Books } from '../progress/records.ts';
import { Publisher } from './publisher.ts';

/** The player's progress as it stands, kept up with every game and tab. */
class Store extends Publisher<Summary> {
  /** Undefined until the database has been read. Where storage is blocked, that of a new player. */
  summary?: Summary;
  books?: Books;
  #opening?: Promise<void>;

  /** Resolves once there is a summary. The database and the careers load only now, after the first paint. */
  open(): Promise<void> {
    return (this.#opening ??= this.#watch());
  }

  async #watch(): Promise<void> {
    const { watchSummary } = await import('./progress.ts');
    await new Promise<void>((resolve) =>
      watchSummary((summary, books) => {
        Object.assign(this, { summary, books });
        this.tell(summary);
        resolve();
      }),
    );
  }
}

export const store = new Store();
