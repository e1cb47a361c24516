import type { Message } from '../../core/catalogue.ts';
import type { Summary } from '../../progress/stats/types.ts';
import { Observable } from './observable.ts';

/** The player's current progress, which follows every game and tab. */
class Store extends Observable<Summary> {
  /** Undefined until the database has been read. Where storage is blocked, that of a new player. */
  summary?: Summary;
  /** Why progress is not being saved, for as long as that is so. */
  storageFault?: Message;
  /** While the records of an earlier version are being upgraded: the share that is done. */
  upgrading?: number;
  /** Those records cannot be upgraded yet, for the reason in `storageFault`. */
  isUpgradeWaiting?: boolean;
  /** There is progress, and this browser erases it if the player stays away. */
  mayBeErased?: boolean;
  #opening?: Promise<void>;

  /** Resolves once there is a summary. The database loads only now, after the first paint. */
  open(): Promise<void> {
    return (this.#opening ??= this.#watch());
  }

  async #watch(): Promise<void> {
    const { watchProgress } = await import('./progress.ts');
    await new Promise<void>((resolve) =>
      watchProgress((state) => {
        Object.assign(this, state);
        this.notify(this.summary!);
        resolve();
      }),
    );
  }
}

export const store = new Store();
