import type { Message } from '../../core/catalogue.ts';
import { GameError } from '../../core/errors.ts';
import { isDatabaseMissing } from '../../storage/database-name.ts';
import { storageCause } from '../../storage/faults.ts';
import type { Saves } from '../../storage/saves.ts';
import { elementErrors } from '../messages/element.ts';

let loading: Promise<typeof Saves> | undefined;

/** Every job waits on one promise, so those that came while Dexie loaded run in order, and before any commit. */
function loadSaves(): Promise<typeof Saves> {
  // Opening a save needs the readers too. Asking for both at once spares a round trip.
  return (loading ??= Promise.all([import('../../storage/saves.ts'), import('./readers.ts')]).then(
    ([module]) => module.Saves,
    (error) => {
      loading = undefined;
      throw error;
    },
  ));
}

/** Some element has given storage a job, which may be a write that still waits for Dexie to load. */
let isInUse = false;

/** An element's access to storage. Play goes on when that fails, and storage tries each failed write again. */
export class SaveClient {
  /** Why progress is not being saved, for as long as that is so. */
  fault: GameError | undefined;
  #saves: Saves | undefined;
  #firstRead: Promise<unknown> | undefined;

  /** `name` is the `storage` attribute. `changed` is called when `fault` comes or goes. */
  constructor(
    readonly name: string | undefined,
    private readonly changed: (fault: GameError | undefined) => void = () => {},
  ) {}

  /** Once Dexie has loaded, `job` starts at once: the tab may be about to close. */
  async use<T>(job: (saves: Saves) => Promise<T>): Promise<T | undefined> {
    if (this.name === 'off') return undefined;
    isInUse = true;
    return this.#run(job);
  }

  /** For a job that only reads. With no database there is nothing to read, so a new player does not wait for Dexie. */
  async read<T>(job: (saves: Saves) => Promise<T>): Promise<T | undefined> {
    if (this.name === 'off') return undefined;
    if (this.#saves) return this.#run(job);
    const isMissing = isDatabaseMissing(this.name);
    // The first job runs in any case. It opens the database for the first save, and reports a fault.
    const reading = this.#firstRead ? undefined : (this.#firstRead = this.#run(job));
    if ((await isMissing) && !isInUse) return undefined;
    return reading ?? this.#run(job);
  }

  async #run<T>(job: (saves: Saves) => Promise<T>): Promise<T | undefined> {
    try {
      if (!this.#saves) {
        const Saves = await loadSaves();
        this.#saves ??= new Saves(this.name);
      }
      const outcome = await job(this.#saves);
      this.#followWrites();
      return outcome;
    } catch (error) {
      this.#report(this.#saves ? storageCause(error) : elementErrors.storageNotLoaded);
      if (this.#saves?.writes.fault) this.#followWrites();
      return undefined;
    }
  }

  /** It listens only while writes are failing, so that storage keeps no element alive otherwise. */
  readonly #followWrites = (): void => {
    const { writes } = this.#saves!;
    if (writes.fault) writes.addEventListener('change', this.#followWrites, { once: true });
    this.#report(writes.fault ? storageCause(writes.fault) : undefined);
  };

  #report(cause: Message | undefined): void {
    const fault = cause && new GameError('storage-unavailable', elementErrors.notSaving({ cause }));
    if (fault?.message !== this.fault?.message) this.changed((this.fault = fault));
  }
}
