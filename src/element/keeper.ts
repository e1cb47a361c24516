import { GameError } from '../core/errors.ts';
import type { Saves } from '../storage/saves.ts';

/** The saves share a file with the readers. Asking for both at once spares a round trip. */
const loadSaves = async (): Promise<{ Saves: typeof Saves }> =>
  (await Promise.all([import('../storage/saves.ts'), import('./readers.ts')]))[0];

/** An element's access to storage. Play goes on when that fails, and the player is told once. */
export class Keeper {
  #saves: Saves | undefined;
  #warned = false;

  /** `name` is the `storage` attribute. */
  constructor(
    readonly name: string | undefined,
    private readonly warn: (error: GameError) => void,
  ) {}

  /** Once Dexie has loaded, `job` starts at once: the tab may be about to close. */
  async use<T>(job: (saves: Saves) => Promise<T>): Promise<T | undefined> {
    if (this.name === 'off') return undefined;
    try {
      if (!this.#saves) {
        const { Saves } = await loadSaves();
        this.#saves ??= new Saves(this.name);
      }
      return await job(this.#saves);
    } catch (error) {
      const cause = error instanceof Error ? error.name : 'unknown';
      const message = `Progress cannot be saved: storage is blocked or full (${cause}). You can still play.`;
      if (!this.#warned) this.warn(new GameError('storage-unavailable', message));
      this.#warned = true;
      return undefined;
    }
  }
}
