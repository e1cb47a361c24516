import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seeded } from '../../../src/core/random.ts';
import { emptyGuide, guide } from '../../../src/games/bounce-ball/rules/flight.ts';
import { overlapAt } from './boards.ts';
import { begin, playOut, randomBot, randomShot, settle } from './bots.ts';

test('over 10,000 seeded shots the flight follows the guide exactly, enters nothing, and arrives', () => {
  const dice = seeded('guide');
  const path = emptyGuide();
  let shots = 0;
  for (let level = 0; shots < 10_000; level++) {
    const run = begin(level);
    let contacts = [];
    run.listen((event) => (event.type === 'bounce' || event.type === 'land') && contacts.push(event));
    // Twenty shots at each position, of which the last is played out to make the next position.
    while (!run.outcome && run.state.shots < 4) {
      const position = JSON.stringify(run.state);
      for (let i = 0; i < 20; i++, shots++) {
        run.data.state = JSON.parse(position);
        const { state } = run;
        const shot = randomShot(dice);
        const { points, count, lands, ball } = guide(state, shot.angle, path);
        const promised = ball?.value === state.loaded;
        contacts = [];
        run.play(shot);
        for (let ticks = 0; state.phase === 'fly'; ticks++) {
          assert.ok(ticks < 420, 'The shot is still out after seven seconds');
          assert.ok(overlapAt(state, state.shot) < 0.1);
          run.advance(1);
        }
        const seen = contacts.slice(0, count - 1);
        assert.deepEqual(
          seen.map(({ x, y }) => ({ x, y })),
          points.slice(1, count),
        );
        assert.equal(seen.at(-1).type, lands ? 'land' : 'bounce');
        run.advance(1);
        if (lands) assert.equal(state.chain === 1, promised);
      }
      settle(run);
    }
  }
});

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
