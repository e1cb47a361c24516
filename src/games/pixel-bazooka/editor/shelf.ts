import type { SaveClient } from '../../../element/save-client.ts';
import {
  currentLevels,
  isReadable,
  type KeptLevel,
  type LevelContent,
  revise,
} from '../../../progress/revisions.ts';
import type { Library } from '../../../storage/library.ts';
import { formatLevel } from '../level/format.ts';
import type { Level } from '../level/types.ts';

const GAME = 'pixel-bazooka';

const newSitting = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** The player's levels. Where storage is off or fails, they last as long as the element does. */
export class Shelf {
  /** The most recently edited first. */
  levels: KeptLevel[] = [];
  /** How many stored records are damaged or from a newer version. */
  unreadable = 0;
  /** The level being edited, once it has been kept. */
  current: KeptLevel | undefined;
  /** False if the last change did not reach storage. */
  stored = true;
  #sitting = newSitting();
  #library: Library | undefined;
  /** Ids that are in memory only. */
  readonly #unstored = new Set<string>();

  constructor(private readonly keeper: SaveClient) {}

  /** Takes up what other tabs have done. */
  async refresh(): Promise<void> {
    const revisions = await this.keeper.use(async () => {
      const { Library } = await import('../../../storage/library.ts');
      return (this.#library ??= new Library(this.keeper.name)).read(GAME);
    });
    this.stored = revisions !== undefined;
    if (!revisions) return;
    this.levels = currentLevels([...revisions, ...this.levels.filter(({ id }) => this.#unstored.has(id))]);
    this.unreadable = revisions.filter((revision) => !isReadable(revision)).length;
  }

  /** Without a level, the next one kept is new. */
  take(level?: KeptLevel): void {
    this.current = level;
    this.#sitting = newSitting();
  }

  keep(level: Level): Promise<void> {
    const written = this.#write(this.current, this.#sitting, { name: level.name, text: formatLevel(level) });
    [this.current] = this.levels;
    return written;
  }

  remove(level: KeptLevel): Promise<void> {
    return this.#write(level, newSitting());
  }

  async #write(parent: KeptLevel | undefined, sitting: string, content?: LevelContent): Promise<void> {
    const order = (this.levels[0]?.order ?? 0) + 1;
    const revision = revise(parent, sitting, { game: GAME, order, ...(content && { content }) });
    this.levels = currentLevels([revision, ...this.levels]);
    this.#unstored.add(revision.id);
    const stored = await this.keeper.use(async () => {
      await this.#library!.write(revision, parent);
      return this.#unstored.delete(revision.id);
    });
    this.stored = stored ?? false;
  }
}
