import type { ReactiveControllerHost } from 'lit';
import type { Summary } from '../progress/career/types.ts';
import type { Books } from '../progress/records.ts';

/** The player's progress as it stands, kept up with every game and tab. */
class Store {
  /** Undefined until the database has been read. Where storage is blocked, that of a new player. */
  summary?: Summary;
  books?: Books;
  readonly #listeners = new Set<(summary: Summary) => void>();
  #opening?: Promise<void>;

  /** Resolves once there is a summary. The database and the careers load only now, after the first paint. */
  open(): Promise<void> {
    return (this.#opening ??= this.#watch());
  }

  /** Calls `listener` with each summary from now on. Returns a function that stops it. */
  subscribe(listener: (summary: Summary) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Renders `host` again with each summary, while it is on the page. */
  follow(host: ReactiveControllerHost): void {
    const update = (): void => host.requestUpdate();
    host.addController({
      hostConnected: () => this.#listeners.add(update),
      hostDisconnected: () => this.#listeners.delete(update),
    });
  }

  async #watch(): Promise<void> {
    const { watchSummary } = await import('./progress.ts');
    await new Promise<void>((resolve) =>
      watchSummary((summary, books) => {
        Object.assign(this, { summary, books });
        for (const listener of this.#listeners) listener(summary);
        resolve();
      }),
    );
  }
}

export const store = new Store();
