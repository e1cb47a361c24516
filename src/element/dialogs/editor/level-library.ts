import type { SaveClient } from '../../run/save-client.ts';
import {
  currentLevels,
  isReadable,
  type LevelContent,
  revise,
  type StoredLevel,
} from '../../../progress/revisions.ts';
import type { CustomLevelStore } from '../../../storage/custom-level-store.ts';

const newEditId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** The player's levels in one game. Where storage is off or fails, they last as long as the element does. */
export class LevelLibrary {
  /** The most recently edited first. */
  levels: StoredLevel[] = [];
  /** How many stored records are damaged or from a newer version. */
  unreadable = 0;
  /** The level being edited, once it has been saved. */
  current: StoredLevel | undefined;
  /** False if the last change did not reach storage. */
  stored = true;
  #editId = newEditId();
  #store: CustomLevelStore | undefined;
  /** Ids that are in memory only. */
  readonly #unstored = new Set<string>();

  /** For the text of each level that was played, the `level` id of the saved one that it is edited as. */
  readonly #editedAs = new Map<string, string>();
  /** The text that the current level stands for, until that is first saved. */
  #copyOf: string | undefined;

  constructor(
    private readonly saves: SaveClient,
    private readonly game: string,
  ) {}

  /** Reads the store again, which other tabs may have changed. */
  async refresh(): Promise<void> {
    const revisions = await this.saves.use(async () => {
      const { CustomLevelStore } = await import('../../../storage/custom-level-store.ts');
      return (this.#store ??= new CustomLevelStore(this.saves.name)).read(this.game);
    });
    this.stored = revisions !== undefined;
    if (!revisions) return;
    this.levels = currentLevels([...revisions, ...this.levels.filter(({ id }) => this.#unstored.has(id))]);
    this.unreadable = revisions.filter((revision) => !isReadable(revision)).length;
  }

  /** The saved level to edit for one that is being played, or else the one last edited. */
  find(playedText?: string): StoredLevel | undefined {
    const { levels, current } = this;
    const id = playedText ? this.#editedAs.get(playedText) : current?.level;
    const versions = levels.filter(({ level }) => level === id);
    const fallback = levels.find(({ content }) => !playedText || content.text === playedText);
    return versions.find((version) => version.id === current?.id) ?? versions.at(0) ?? fallback;
  }

  /** From now on `find` answers this text with the current level, however that changes. */
  link(playedText: string): void {
    if (this.current) this.#editedAs.set(playedText, this.current.level);
    else this.#copyOf = playedText;
  }

  /** Without a level, the next one saved is new. */
  select(level?: StoredLevel): void {
    this.current = level;
    this.#copyOf = undefined;
    this.#editId = newEditId();
  }

  /** Stores the current level's next revision. */
  keep(content: LevelContent): Promise<void> {
    const written = this.#write(this.current, this.#editId, content);
    [this.current] = this.levels;
    if (this.#copyOf) this.link(this.#copyOf);
    return written;
  }

  /** Stores a new level, and leaves the current one as it is. */
  add(content: LevelContent): Promise<void> {
    return this.#write(undefined, newEditId(), content);
  }

  remove(level: StoredLevel): Promise<void> {
    return this.#write(level, newEditId());
  }

  async #write(parent: StoredLevel | undefined, editId: string, content?: LevelContent): Promise<void> {
    const order = (this.levels[0]?.order ?? 0) + 1;
    const revision = revise(parent, editId, { game: this.game, order, ...(content && { content }) });
    this.levels = currentLevels([revision, ...this.levels]);
    this.#unstored.add(revision.id);
    const stored = await this.saves.use(async () => {
      await this.#store!.write(revision, parent);
      return this.#unstored.delete(revision.id);
    });
    this.stored = stored ?? false;
  }
}
