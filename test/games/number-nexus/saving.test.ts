import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { runReplay } from '../../../src/core/replay.ts';
import { formatReplay, snapshotOf } from '../../../src/core/formats.ts';
import { resumeSnapshot } from '../../../src/core/snapshot.ts';
import { definition as numberNexus } from '../../../src/games/number-nexus/rules/definition.ts';
import { begin, finishedRun, plannerBot, playOut } from './strategies.ts';

const stored = (run) => JSON.parse(JSON.stringify(snapshotOf(run)));

test('a replay gives the same state, in every classic mode', () => {
  for (const mode of ['endless', 'timed', 'moves']) {
    const run = finishedRun('replay', mode);
    assert.deepEqual(runReplay(numberNexus, formatReplay(run)).state, run.state);
  }
});

test('a run resumed through JSON goes on exactly as the original does', () => {
  const run = begin('resume', 'moves');
  run.play(plannerBot(run.state));
  run.play({ type: 'freeze' });
  run.advance(20);
  const resumed = resumeSnapshot(numberNexus, stored(run));
  assert.deepEqual(playOut(resumed).state, playOut(run).state);
});

test('a state that would break the game is refused, with the cause', () => {
  const damages = [
    [(state) => (state.bubbles[0].value = 6), /power of two/],
    [(state) => (state.bubbles[0].x = -1), /bubbles\.0\.x/],
    [(state) => (state.bubbles[0].id = 1), /own id/],
    [(state) => (state.bubbles[0].headingX = 50), /heading/],
    [(state) => (state.nextId = 3), /own id/],
    [(state) => (state.bubbles.length = 5), /Too few/],
    [(state) => state.bubbles.forEach((bubble, index) => (bubble.value = 2 << index)), /No two/],
    [(state) => (state.tuning.count = 99), /tuning\.count/],
    [(state) => delete state.charges.freeze, /charges\.freeze/],
  ];
  for (const [damage, message] of damages) {
    const snapshot = stored(begin('damage'));
    damage(snapshot.state);
    assert.throws(() => resumeSnapshot(numberNexus, snapshot), { code: 'bad-snapshot', message });
  }
});

test('an accepted board, even one heaped in a corner, plays on and saves again', () => {
  const spot = fc.constantFrom(0, 1, 300, 600);
  const heading = fc.constantFrom(-0.7, 0, 0.7);
  const bubbles = fc.array(fc.record({ x: spot, y: spot, headingX: heading, headingY: heading }), {
    minLength: 15,
    maxLength: 15,
  });
  const property = fc.property(bubbles, (changes) => {
    const snapshot = stored(begin('heap', 'endless', { bubbleCount: 15 }));
    snapshot.state.bubbles.forEach((bubble, index) => Object.assign(bubble, changes[index]));
    const run = resumeSnapshot(numberNexus, snapshot);
    run.advance(30);
    assert.ok(run.play(plannerBot(run.state)));
    resumeSnapshot(numberNexus, stored(run));
  });
  fc.assert(property, { seed: 2048, numRuns: 50 });
});
