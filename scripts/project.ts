import { join, resolve } from 'node:path';
import { manifests } from '../src/games/index.ts';

export const ROOT = join(import.meta.dirname, '..');

/** Where the build writes, and where tests and benchmarks read. */
export const DIST = resolve(ROOT, process.env.OUT_DIR ?? 'dist');

/** The module that registers a game's element. */
export const entryOf = (tag: string): string => join(ROOT, 'src/games', tag, 'index.ts');

/** Optional. `npm run icons` draws it from the game's card. */
export const shortcutIconOf = (tag: string): string => join(ROOT, 'src/games', tag, 'shortcut.png');

/** The module that imports every game's manifest. */
export const GAME_LIST = join(ROOT, 'src/games/index.ts');

export const TAGS = manifests.map(({ tag }) => tag);
