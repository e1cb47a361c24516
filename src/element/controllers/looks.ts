import type { LookLoaders, Looks } from '../../render/looks.ts';
import type { RunController } from '../run-controller.ts';

/** Loads the looks that the settings choose. One that fails to load stays plain, since play does not need it. */
export class LookController {
  current: Looks = {};
  #chosen = '';
  #loading: Promise<void> | undefined;

  /** `loaders` are by the key of the setting. */
  constructor(
    private readonly runs: RunController,
    private readonly loaders: Record<string, LookLoaders>,
  ) {
    runs.events.on('settings', () => void this.load());
  }

  /** Returns a promise only if there is something to wait for. */
  load(): Promise<void> | undefined {
    const { loaders, runs } = this;
    const { values } = runs.preferences;
    const keys = Object.keys(loaders).filter((key) => loaders[key][String(values[key])]);
    const chosen = keys.map((key) => `${key}.${values[key]}`).join();
    if (chosen === this.#chosen) return this.#loading;
    this.#chosen = chosen;
    const loads = keys.map(async (key) => {
      const module = await loaders[key][String(values[key])]!().catch(() => undefined);
      return [key, module?.look];
    });
    return (this.#loading = Promise.all(loads).then((entries) => {
      if (chosen !== this.#chosen) return;
      [this.current, this.#loading] = [Object.fromEntries(entries), undefined];
      runs.notify();
    }));
  }
}
