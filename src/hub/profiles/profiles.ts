import { Observable } from '../state/observable.ts';
import { currentStorage } from './current.ts';
import { type Profile, readProfiles } from './records.ts';

/** The players on this device, kept up with every tab. */
class Profiles extends Observable {
  readonly #known = [currentStorage];
  all: Profile[] = readProfiles(this.#known);

  /** Undefined once this page's profile has been removed, here or in another tab. */
  get current(): Profile | undefined {
    return this.all.find(({ storage }) => storage === currentStorage);
  }

  /** Someone who plays alone sees nothing of profiles. */
  get areShown(): boolean {
    return this.all.length > 1;
  }

  watch(): void {
    // A page in the back-forward cache misses storage events.
    for (const type of ['storage', 'pageshow']) addEventListener(type, () => this.refresh());
  }

  /** `found` are the storage names of databases, whose profiles may have lost their keys. */
  refresh(found: string[] = []): void {
    this.#known.push(...found);
    const all = readProfiles(this.#known);
    if (JSON.stringify(all) === JSON.stringify(this.all)) return;
    this.all = all;
    this.notify();
  }
}

export const profiles = new Profiles();
