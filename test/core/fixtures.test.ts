// What a released version wrote must open for ever. Add fixtures; never rewrite one.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { hasCurrentRules, parseReplay, runReplay } from '../../src/core/replay.ts';
import { resumeSnapshot } from '../../src/core/snapshot.ts';
import { findManifest } from '../../src/games/index.ts';
import { fixture, FIXTURES } from '../support/fixtures.ts';

/** Add a game here when it is first released, with a snapshot and a replay in test/fixtures/. */
const RELEASED = [
  'arrow-escape',
  'asteroid-dodger',
  'bounce-ball',
  'number-link',
  'number-nexus',
  'pixel-bazooka',
  'zig-zag',
];

const names = readdirSync(FIXTURES);
const withFixtures = names.flatMap((name) => /^(.+)\.(?:snapshot|replay)/.exec(name)?.[1] ?? []);

function fixtures(prefix) {
  const found = names.filter((name) => name.startsWith(prefix));
  assert.notEqual(found.length, 0, `No fixture is named ${prefix}*`);
  return found.map(fixture);
}

for (const tag of new Set([...RELEASED, ...withFixtures])) {
  const manifest = findManifest(tag);
  assert.ok(manifest, `${tag} was released, and has no manifest.`);
  const { definition: game } = await manifest.loadRules();

  for (const expansion of Object.keys(game.expansions ?? {}))
    test(`${tag} has a snapshot and a replay of ${expansion}`, () => {
      const isOfIt = (text) => game.expansionOf!(JSON.parse(text).origin.setup) === expansion;
      for (const kind of ['snapshot', 'replay']) assert.ok(fixtures(`${tag}.${kind}`).some(isOfIt), kind);
    });

  test(`released snapshots of ${tag} resume`, () => {
    for (const snapshot of fixtures(`${tag}.snapshot`).map((text) => JSON.parse(text))) {
      const run = resumeSnapshot(game, snapshot);
      assert.deepEqual(run.data.log, snapshot.log);
      if (snapshot.stateVersion === run.rules.version) assert.deepEqual(run.state, snapshot.state);
    }
  });

  test(`released replays of ${tag} keep their score, and play back unless the rules version rose`, () => {
    for (const text of fixtures(`${tag}.replay`)) {
      const replay = parseReplay(game, text);
      const { score } = replay;
      assert.equal(score, JSON.parse(text).score);
      if (hasCurrentRules(game, replay)) assert.equal(runReplay(game, text).report().score, score);
    }
  });
}
