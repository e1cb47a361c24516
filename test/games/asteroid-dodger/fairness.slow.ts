import assert from 'node:assert/strict';
import { test } from 'node:test';
import { difficulty } from '../../../src/games/asteroid-dodger/rules/difficulty.ts';
import type { Input } from '../../../src/games/asteroid-dodger/rules/state.ts';
import { WAVES } from '../../../src/games/asteroid-dodger/rules/waves.ts';
import { begin, fly } from './pilot.ts';

const SEEDS = Array.from({ length: 100 }, (_, index) => `seed ${index}`);

test('a pilot that sees only the screen and reacts in 250 ms survives five minutes at top difficulty', () => {
  assert.equal(difficulty(begin('any', 'storm').state), 1);
  assert.deepEqual(
    SEEDS.filter((seed) => fly(begin(seed, 'storm'), 300).data.tick < 300 * 60),
    [],
  );
});

test('the same pilot survives the climb to top difficulty', () => {
  for (const seed of SEEDS) {
    const run = fly(begin(seed), 120);
    assert.equal(run.outcome, undefined, seed);
    assert.equal(difficulty(run.state), 1, seed);
  }
});

const PARKINGS: [string, Input][] = [
  ['at the left edge', -1],
  ['in the middle', 0],
  ['at the right edge', 1],
];
for (const [place, direction] of PARKINGS) {
  test(`a ship parked ${place} dies within a minute on every seed`, () => {
    for (const run of SEEDS.flatMap((seed) => [begin(seed), begin(seed, 'storm')])) {
      run.play(direction);
      run.advance(3600);
      assert.equal(run.outcome, 'lost', run.data.origin.seed);
    }
  });
}

test('the opening leaves a newcomer five seconds', () => {
  for (const run of SEEDS.map((seed) => begin(seed))) {
    run.advance(300);
    assert.equal(run.outcome, undefined);
  }
});

test('a long run has every wave', () => {
  const { state, game } = begin('variety', 'storm');
  const seen = new Set<number>();
  for (let tick = 0; tick < 18_000; tick++) {
    game.rules.tick!(state, () => {});
    for (const rock of state.rocks) rock.live = false;
    seen.add(state.wave);
  }
  assert.equal(seen.size, WAVES.length);
});
