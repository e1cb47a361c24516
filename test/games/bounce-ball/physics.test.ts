import assert from 'node:assert/strict';
import { test } from 'node:test';
import { overlapAt } from './boards.ts';
import { begin, playOut, randomBot, settle } from './strategies.ts';

test('balls overlap at no tick, come to a dead stop, and never lose a run unannounced', () => {
  let losses = 0;
  for (const level of [0, 5, 8, 16, 33, 34, 37, 75, 152, 155, 157, 159]) {
    const run = playOut(begin(level), randomBot, `rough ${level}`, (state) => {
      for (const ball of state.balls)
        if (ball.loose || state.phase === 'aim') assert.ok(overlapAt(state, ball) < 0.1, `Level ${level}`);
      assert.ok(state.clock < 150, 'The cluster had to be stopped');
      if (state.phase === 'aim') assert.ok(state.balls.every(({ loose, vx, vy }) => !loose && !vx && !vy));
    });
    if (run.outcome !== 'lost') continue;
    losses++;
    assert.ok(run.state.warning, `Level ${level}`);
  }
  assert.ok(losses >= 5);
});

test('a settled board does not change', () => {
  const run = begin(40);
  run.play({ type: 'shoot', angle: 200, power: 100 });
  settle(run);
  const before = structuredClone(run.state);
  run.advance(600);
  assert.deepEqual(run.state, before);
});
