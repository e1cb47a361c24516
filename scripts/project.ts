import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const ROOT = join(import.meta.dirname, '..');

/** Where the build writes, and where tests and benchmarks read. */
export const DIST = resolve(ROOT, process.env.OUT_DIR ?? 'dist');

/** The module that registers a game's element. */
export const entryOf = (tag: string): string => join(ROOT, 'src/games', tag, 'index.ts');

export const TAGS = readdirSync(join(ROOT, 'src/games')).filter((tag) => existsSync(entryOf(tag)));
