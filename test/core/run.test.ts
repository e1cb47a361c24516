import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { actions, begin, forAll, FUSE, perform, toy, turnBased } from './toy-game.ts';

test('an entry is logged if it is taken, and otherwise changes nothing', () => {
  forAll(actions, (list) => {
    const run = begin();
    for (const [method, argument] of list) {
      const before = structuredClone(run.data);
      const taken = run[method](argument);
      if (taken === false) assert.deepEqual(run.data, before);
      if (taken)
        assert.deepEqual(
          run.data.log.slice(before.log.length).map(([at, , what]) => [at, what]),
          [[before.tick, argument]],
        );
    }
  });
});

test('how time is sliced makes no difference', () => {
  forAll(fc.array(fc.nat(200)), (slices) => {
    const [sliced, whole] = [begin(), begin()];
    for (const ticks of slices) sliced.advance(ticks);
    whole.advance(slices.reduce((sum, ticks) => sum + ticks, 0));
    assert.deepEqual(sliced.data, whole.data);
  });
});

test('a run tells its events, stops at its end and takes nothing after', () => {
  const run = begin();
  const heard = [];
  run.listen(({ type }) => heard.push(type));
  run.play(1);
  run.advance(10 * FUSE);
  assert.deepEqual(heard, ['roll', 'bang']);
  assert.deepEqual(run.report(), { ...toy.rules.standing(run.state), outcome: 'lost', time: FUSE / 60 });
  const ended = structuredClone(run.data);
  forAll(actions, (list) => assert.deepEqual(perform(run, list).data, ended));
});

test('in a turn-based game only the clock moves, and only until the end', () => {
  const run = begin(turnBased);
  run.advance(90);
  assert.deepEqual(run.state, begin(turnBased).state);
  run.play(3);
  run.play(2);
  run.advance(90);
  assert.equal(run.data.tick, 90);
});

test('other options or an extra power-up leave a run unranked for good', () => {
  const rankedAfter = (...list) => perform(begin(), list).ranked;
  assert.ok(rankedAfter(['play', 1], ['applyOptions', { sides: 6 }], ['grant', 'wings']));
  assert.ok(!rankedAfter(['applyOptions', { sides: 8 }], ['applyOptions', { sides: 6 }]));
  assert.ok(!rankedAfter(['grant', 'coin']));
  assert.ok(!begin(toy, 'seed', { sides: 12 }).ranked);
});
