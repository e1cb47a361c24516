import type { Message } from '../core/catalogue.ts';
import type { Mode } from '../core/game.ts';
import type { Theme } from '../core/settings.ts';
import type { HelpStep } from '../element/presentation.ts';
import type { Scenery } from './view/art/scenery.ts';

/** How a pack looks and is taught. `games/<tag>/packs/<id>.ts` exports it as `look`. */
export interface PackLook {
  scenery: Record<Theme, Scenery>;
  /** The captions of its first levels, from level 1. */
  lessons: Message[];
  /** Shown ahead of the game's own steps. */
  help: HelpStep[];
}

/** By the pack's id. */
export type PackLookLoaders = Record<string, () => Promise<{ look: PackLook }>>;

/** The looks of one game's packs, each loaded when a run first needs it. */
export class PackLooks {
  readonly #loaded = new Map<string, PackLook>();

  constructor(
    private readonly modes: Record<string, Mode | undefined> = {},
    private readonly loaders: PackLookLoaders = {},
  ) {}

  of(mode: string): PackLook | undefined {
    return this.#loaded.get(this.#packOf(mode));
  }

  /** Returns a promise only if there is something to wait for. */
  load(mode: string): Promise<unknown> | undefined {
    const pack = this.#packOf(mode);
    return this.of(mode)
      ? undefined
      : this.loaders[pack]?.().then(({ look }) => this.#loaded.set(pack, look));
  }

  #packOf(mode: string): string {
    return this.modes[mode]?.pack ?? '';
  }
}
