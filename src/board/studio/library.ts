import type { Translate } from '../../core/translate.ts';
import { LevelLibrary } from '../../element/dialogs/editor/level-library.ts';
import type { SaveClient } from '../../element/run/save-client.ts';
import { studioMessages as m } from '../messages/studio.ts';

const libraries = new WeakMap<SaveClient, LevelLibrary>();

/** The paste box and the studio share it, so that a pasted board is listed even where storage is off. */
export function libraryOf(saves: SaveClient, tag: string): LevelLibrary {
  if (!libraries.has(saves)) libraries.set(saves, new LevelLibrary(saves, tag));
  return libraries.get(saves)!;
}

export function unusedName(t: Translate, { levels }: LevelLibrary): string {
  const taken = new Set(levels.map(({ content }) => content.name));
  let number = 1;
  while (taken.has(t(m.defaultName({ number })))) number++;
  return t(m.defaultName({ number }));
}

/** Adds a board to the list, unless it is there. `text` must be in its canonical form. */
export async function addOnce(t: Translate, library: LevelLibrary, text: string): Promise<void> {
  if (library.levels.every(({ content }) => content.text !== text))
    await library.add({ name: unusedName(t, library), text });
}
