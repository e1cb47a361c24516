// What a released version wrote must open for ever. Add fixtures; never rewrite one.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { TAGS } from '../../scripts/project.ts';
import { parseReplay, runReplay } from '../../src/core/replay.ts';
import { resumeSnapshot } from '../../src/core/snapshot.ts';

const folder = new URL('../fixtures/', import.meta.url);

function fixtures(prefix) {
  const names = readdirSync(folder).filter((name) => name.startsWith(prefix));
  assert.notEqual(names.length, 0, `No fixture is named ${prefix}*`);
  return names.map((name) => readFileSync(new URL(name, folder), 'utf8'));
}

for (const tag of TAGS) {
  const game = Object.values(await import(`../../src/games/${tag}/rules/definition.ts`)).find(
    (value) => value.rules,
  );

  test(`released snapshots of ${tag} resume`, () => {
    for (const snapshot of fixtures(`${tag}.snapshot`).map((text) => JSON.parse(text))) {
      const run = resumeSnapshot(game, snapshot);
      assert.deepEqual(run.data.log, snapshot.log);
      if (snapshot.stateVersion === game.rules.version) assert.deepEqual(run.state, snapshot.state);
    }
  });

  test(`released replays of ${tag} keep their score, and play back unless the rules version rose`, () => {
    for (const text of fixtures(`${tag}.replay`)) {
      const { rules, score } = parseReplay(game, text);
      assert.equal(score, JSON.parse(text).score);
      if (rules === game.rules.version) assert.equal(runReplay(game, text).report().score, score);
    }
  });
}
