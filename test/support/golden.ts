import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';

const shortHash = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 8);

/**
 * Compares each text, by its name, with the hash that a JSON file keeps of it, and names those that differ.
 * After a change that is meant, run the test with `UPDATE_GOLDEN=1` to write the file anew.
 */
export function assertGolden(file: URL, texts: Record<string, string>): void {
  const actual = Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, shortHash(text)]));
  if (process.env.UPDATE_GOLDEN) writeFileSync(file, `${JSON.stringify(actual, null, 2)}\n`);
  const golden: Record<string, string> = JSON.parse(readFileSync(file, 'utf8'));
  const changed = Object.keys({ ...golden, ...actual }).filter((name) => golden[name] !== actual[name]);
  assert.ok(changed.length === 0, `Changed from ${file.pathname}: ${changed.join(', ')}`);
}

/** Names the texts of levels 1, 2, 3 and so on, for `assertGolden`. */
export const byLevel = (texts: string[]): Record<string, string> =>
  Object.fromEntries(texts.map((text, index) => [`level ${index + 1}`, text]));
