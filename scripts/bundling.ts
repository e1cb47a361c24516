import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const dexieFolder = dirname(createRequire(import.meta.url).resolve('dexie'));

/** Dexie's own ES module. Its default entry writes a global, and throws if the host page has another version. */
export const alias = { dexie: join(dexieFolder, 'modern/dexie.mjs') };

/** Every icon is a constant of one module. Inlined, each lands in the chunk that shows it. */
export const optimization = { inlineConst: { mode: 'all' } } as const;

/** A module, so that a page on another origin can import it into a worker of its own. */
export const worker = { format: 'es', rolldownOptions: { optimization, output: { minify: true } } } as const;
