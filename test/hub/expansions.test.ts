import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/project.ts';
import { readWithRules } from '../../src/hub/pages/shared-run/replay-rules.ts';
import { ALL_EXPANSIONS, ALL_GAMES, nameOf } from '../support/all-games.ts';

const STATIC_IMPORT = /^(?:import|export) (?!type )(?:[^';]* from )?'(\.[^']+\.ts)'/gm;

function loadedWith(...roots: string[]): string[] {
  const found = new Set(roots);
  for (const file of found)
    for (const [, path] of readFileSync(file, 'utf8').matchAll(STATIC_IMPORT))
      found.add(join(dirname(file), path));
  return [...found];
}

for (const subject of ALL_EXPANSIONS)
  test(`nothing of ${nameOf(subject)} loads with its game`, () => {
    const inGame = (path: string): string => join(ROOT, 'src/games', subject.tag, path);
    const isOwn = (file: string): boolean => file.startsWith(inGame(`${subject.mode}/`));
    assert.deepEqual(
      loadedWith(...['manifest.ts', 'element.ts', 'deferred.ts'].map(inGame)).filter(isOwn),
      [],
    );
    assert.ok(loadedWith(inGame('rules/definition.ts')).some(isOwn));
  });

for (const { tag, mode, manifest } of ALL_EXPANSIONS)
  test(`a shared run of ${tag} loads the rules of ${mode} only if it plays them`, async (t) => {
    const loadRules = t.mock.fn(manifest.loadRules);
    async function open(suffix: string) {
      const reading = readFile(join(ROOT, `test/fixtures/${tag}.replay-1${suffix}.json`), 'utf8');
      const { replay, definition } = await readWithRules({ ...manifest, loadRules }, reading);
      return [replay.origin.setup.mode === mode, !!definition.expansions, loadRules.mock.callCount()];
    }
    assert.deepEqual(await open(''), [false, false, 0]);
    assert.deepEqual(await open(`-${mode}`), [true, true, 1]);
  });

test('each expansion has leaderboards, and each start mode exists', () => {
  for (const { manifest, mode } of ALL_EXPANSIONS) assert.ok(manifest.boards.expansions?.[mode!], mode);
  for (const { manifest } of ALL_GAMES) assert.ok(!manifest.startMode || manifest.modes[manifest.startMode]);
});
