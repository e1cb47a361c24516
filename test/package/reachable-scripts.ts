import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The code of a built module, and of every script that it may load at any time, by path. */
export function reachableScripts(entry: string): Map<string, string> {
  const scripts = new Map([[entry, '']]);
  for (const path of scripts.keys()) {
    const code = readFileSync(path, 'utf8');
    scripts.set(path, code);
    for (const [, file] of code.matchAll(/["`]((?:\.\.?|assets)\/[\w./-]+\.js)["`]/g)) {
      const next = join(dirname(path), file);
      if (!scripts.has(next)) scripts.set(next, '');
    }
  }
  return scripts;
}
