import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TRANSLATED } from '../../src/core/languages.ts';
import { ROOT } from '../project.ts';
import { chunkNameOf } from './plugin.ts';

/** What the service worker must not precache: every language, and its own script for them. */
export const LANGUAGE_GLOBS = [...TRANSLATED, 'worker'].map((name) => `assets/${chunkNameOf(name)}-*.js`);

/** Adds the service worker's script for languages to a built app, and returns its path. */
export function writeLanguageWorker(app: string): string {
  const assets = readdirSync(join(app, 'assets'));
  const files = TRANSLATED.map((language) => [
    language,
    `assets/${assets.find((name) => name.startsWith(`${chunkNameOf(language)}-`))}`,
  ]);
  const script = readFileSync(join(ROOT, 'scripts/translations/service-worker.js'), 'utf8');
  const source = `const LANGUAGE_FILES = ${JSON.stringify(Object.fromEntries(files))};\n${script}`;
  const hash = createHash('sha256').update(source).digest('hex').slice(0, 8);
  const path = `assets/${chunkNameOf('worker')}-${hash}.js`;
  writeFileSync(join(app, path), source);
  return path;
}
