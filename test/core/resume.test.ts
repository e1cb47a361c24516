import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runReplay } from '../../src/core/replay.ts';
import { formatReplay, snapshotOf } from '../../src/core/formats.ts';
import { resumeSnapshot } from '../../src/core/snapshot.ts';
import { begin, toy, viaJson, withRules } from './toy-game.ts';

// Each tick scores one more than the last, by a count that no snapshot holds.
const streaks = new WeakMap();
const forgetful = withRules({
  tick(state) {
    streaks.set(state, (streaks.get(state) ?? 0) + 1);
    state.score += streaks.get(state);
  },
  resume: (state) => streaks.delete(state),
});

function resumedAfter(ticks, game = forgetful) {
  const run = begin(game);
  run.advance(ticks);
  return resumeSnapshot(game, viaJson(snapshotOf(run)));
}

test('a resumed run logs one marker, when it is first advanced or played', () => {
  const advanced = resumedAfter(3);
  advanced.advance(0);
  assert.ok(!advanced.play(99));
  assert.deepEqual(advanced.data.log, []);
  advanced.advance(2);
  advanced.play(1);
  assert.deepEqual(advanced.data.log, [
    [3, 'resume'],
    [5, 'input', 1],
  ]);

  const played = resumedAfter(3);
  played.play(1);
  played.advance(2);
  assert.deepEqual(played.data.log, [
    [3, 'resume'],
    [3, 'input', 1],
  ]);
});

test('playback forgets at the marker what the snapshot forgot, and the run stays ranked', () => {
  const run = resumedAfter(3);
  run.advance(2);
  assert.equal(run.state.score, 1 + 2 + 3 + 1 + 2);
  const again = runReplay(forgetful, formatReplay(run));
  assert.deepEqual([again.state, again.ranked], [run.state, true]);
});

test('a game with nothing hidden writes no marker and accepts none, and no marker has a payload', () => {
  const run = resumedAfter(3, toy);
  run.advance(2);
  assert.deepEqual(run.data.log, []);
  const withEntry = (entry) => JSON.stringify({ ...JSON.parse(formatReplay(run)), log: [entry] });
  assert.throws(() => runReplay(toy, withEntry([3, 'resume'])), /move 1 is not legal/);
  assert.throws(() => runReplay(forgetful, withEntry([3, 'resume', {}])), /Not a move of this game/);
});
