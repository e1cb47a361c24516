import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { resumeSnapshot } from '../../src/core/snapshot.ts';
import { snapshotOf } from '../../src/core/formats.ts';
import { actions, forAll, perform, refusal, runs, shortRun, toy, viaJson, withRules } from './toy-game.ts';

const saved = (changes) => viaJson({ ...snapshotOf(shortRun()), ...changes });
const { origin, state } = saved();

// The first version kept its score under another name.
const migrating = withRules({ migrate: ({ tally, ...rest }) => ({ ...rest, score: tally.points }) });
const older = { rules: 1, stateVersion: 1, state: { ...state, score: undefined, tally: { points: 41 } } };

test('a resumed run goes on exactly as the original does', () => {
  forAll(runs, actions, (run, list) => {
    const resumed = resumeSnapshot(run.game, viaJson(snapshotOf(run)));
    assert.deepEqual(perform(resumed, list).data, perform(run, list).data);
    assert.equal(resumed.ranked, run.ranked);
  });
});

test('playing on leaves the snapshot as it was', () => {
  const snapshot = saved();
  assert.ok(resumeSnapshot(toy, snapshot).play(1));
  assert.deepEqual(snapshot, saved());
});

test('an older run is migrated once, keeps its log, and is unranked', () => {
  const log = [[3, 'input', { retired: 'move' }]];
  const run = resumeSnapshot(migrating, saved({ ...older, log }));
  assert.equal(run.report().score, 41);
  assert.deepEqual(run.data.log, log);
  assert.ok(run.play(1));
  const again = resumeSnapshot(migrating, viaJson(snapshotOf(run)));
  assert.deepEqual(again.data, run.data);
  assert.equal(again.ranked, false);
});

test('an older state of the same shape needs no migration', () => {
  assert.deepEqual(resumeSnapshot(toy, saved({ rules: 1, stateVersion: 1 })).state, state);
});

for (const [name, changes, cause] of [
  ['a newer format', { format: 99 }, /newer version/],
  ['a newer state', { rules: 3, stateVersion: 3 }, /newer version/],
  ['another game', { game: 'zig-zag' }, /of zig-zag, not toy-dice/],
  ['a damaged state', { state: { ...state, coins: -1 } }, /coins: /],
  ['no state', { state: undefined }, /state: /],
  ['an older state that cannot be migrated', { ...older, state: {} }, /damaged/],
  ['older rules and no options', { ...older, origin: { ...origin, options: null } }, /origin.options: /],
]) {
  test(`a snapshot with ${name} is refused`, () => {
    assert.throws(() => resumeSnapshot(migrating, saved(changes)), refusal('bad-snapshot', cause));
  });
}

test('with anything in any field, a snapshot plays on or is refused as damaged', () => {
  const field = fc.constantFrom(...Object.keys(saved()));
  forAll(fc.constantFrom({}, older), field, fc.jsonValue(), actions, (base, key, value, list) => {
    try {
      perform(resumeSnapshot(migrating, saved({ ...base, [key]: value })), list);
    } catch (error) {
      assert.equal(error.code, 'bad-snapshot', error.stack);
    }
  });
});
