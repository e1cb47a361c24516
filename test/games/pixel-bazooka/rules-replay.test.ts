import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runReplay } from '../../../src/core/replay.ts';
import { resumeSnapshot } from '../../../src/core/snapshot.ts';
import { snapshotOf } from '../../../src/core/formats.ts';
import { definition as pixelBazooka } from '../../../src/games/pixel-bazooka/rules/definition.ts';
import { campaign, interruptedSiege } from './scenarios.ts';

test('a run that was saved and resumed mid-explosion replays to the same state, thanks to its markers', () => {
  const { run, replay, midExplosion } = interruptedSiege(1);
  assert.ok(midExplosion > 0);
  const again = runReplay(pixelBazooka, replay);
  assert.deepEqual(again.state, run.state);

  const unmarked = campaign(1, run.data.origin.options).run;
  for (const entry of run.data.log.filter(([, kind]) => kind !== 'resume')) {
    unmarked.advance(entry[0] - unmarked.data.tick);
    unmarked.enter(entry);
  }
  unmarked.advance(run.data.tick - unmarked.data.tick);
  assert.notDeepEqual(unmarked.state.enemies, run.state.enemies);
});

test('a snapshot whose bodies the rules would trip over is refused', () => {
  const damages = [
    (state) => (state.enemies[0].phase = 'down'),
    (state) => (state.blocks[0].width = 0),
    (state) => state.ground.pop(),
    (state) => (state.options.fireRate = 'never'),
  ];
  for (const damage of damages) {
    const snapshot = structuredClone(snapshotOf(campaign(1).run));
    damage(snapshot.state);
    assert.throws(() => resumeSnapshot(pixelBazooka, snapshot), /This snapshot is damaged/);
  }
});
