// The rules that the logic games share, played through Arrow Escape.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import * as v from 'valibot';
import { resumeSnapshot } from '../../src/core/snapshot.ts';
import { snapshotOf } from '../../src/core/formats.ts';
import type { Move } from '../../src/logic/marks.ts';
import { begin } from '../games/arrow-escape/test-board.ts';

const send = (arrow: number): Move => [[arrow, 1]];
const WIN = [2, 1, 0].map(send);

function after(inputs, setup?) {
  const run = begin(setup);
  for (const input of inputs) assert.ok(run.play(input), JSON.stringify(input));
  return run;
}

test('stars follow the rule that the result shows', () => {
  const starts = [[], [send(2), 'undo'], ['hint'], [send(0)], [send(0), 'hint'], [send(0), send(1)]];
  assert.deepEqual(
    starts.map((start) => after([...start, ...WIN]).report().stars),
    [3, 3, 2, 2, 2, 1],
  );
  assert.equal(after(WIN).report().score, 3 * 6 * 10);
});

test('undo refunds no heart, and the third bump loses', () => {
  const run = after([send(0), send(2), send(0), 'undo']);
  assert.deepEqual([run.state.mistakes, run.outcome, run.play('undo')], [2, undefined, false]);
  run.play(send(1));
  assert.deepEqual([run.outcome, run.report().stars, run.play(send(2))], ['lost', 0, false]);
});

test('relaxed mode plays the same level, and cannot be lost', () => {
  const run = after(Array(5).fill(send(0)), { mode: 'relaxed', level: 1 });
  assert.deepEqual([run.state.mistakes, run.outcome], [5, undefined]);
  assert.deepEqual(run.state.puzzle, begin({ level: 1 }).state.puzzle);
});

test('a new move ends what could be redone, and a bump does not', () => {
  assert.ok(after([send(2), 'undo', send(0)]).play('redo'));
  assert.ok(!after([send(2), send(1), 'undo', 'undo', send(2)]).play('redo'));
});

test('a move that no player could make changes nothing', () => {
  const run = after([send(2)]);
  const before = structuredClone(run.state);
  for (const input of [[], send(2), send(3), [[2, 0]], [[1, 2]], [...send(1), ...send(0)], 'redo'])
    assert.equal(run.play(input), false, JSON.stringify(input));
  assert.deepEqual(run.state, before);
});

test('any play can be saved, undone to the start, and redone', () => {
  const input = fc.oneof(fc.nat(17).map(send), fc.nat(17).map(send), fc.constantFrom('undo', 'redo'));
  const property = fc.property(fc.array(input, { minLength: 60, maxLength: 90 }), (inputs) => {
    const run = begin({ mode: 'relaxed', level: 12 });
    for (const next of inputs) run.play(next);
    run.data.state = v.parse(run.game.rules.stateSchema, JSON.parse(JSON.stringify(run.state)));
    const { marks } = run.state;
    let undone = 0;
    while (run.play('undo')) undone++;
    assert.ok(!run.state.marks.includes(1));
    for (; undone > 0; undone--) assert.ok(run.play('redo'));
    assert.deepEqual(run.state.marks, marks);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a saved position must fit its board', () => {
  const { state, game } = begin();
  assert.ok(v.is(game.rules.stateSchema, state));
  for (const change of [{ marks: [0, 0] }, { marks: [0, 0, 2] }, { solved: true }, { marks: [1, 1, 1] }])
    assert.ok(!v.is(game.rules.stateSchema, { ...state, ...change }), JSON.stringify(change));
});

test('free play deals the chosen size, and an own board with no solution is refused', () => {
  assert.equal(begin({ mode: 'hard', size: 7 }).state.puzzle.width, 7);
  assert.throws(() => begin({ puzzle: '> * * <' }), /block each other/);
});

test('a log holds only moves, and a resumed run shares no array with its snapshot', () => {
  const run = after([send(2), send(1), 'undo']);
  const snapshot = structuredClone(snapshotOf(run));
  const holed = Array(1);
  for (const input of ['jump', [[0]], [[0, 1, 1]], [[0, 3]], [[-1, 1]], [[0.5, 1]], [['0', 1]], holed, {}]) {
    const damaged = { ...snapshot, log: [[0, 'input', input]] };
    assert.throws(() => resumeSnapshot(run.game, damaged), /log\.0: Not a move/, JSON.stringify(input));
  }

  const resumed = resumeSnapshot(run.game, snapshot);
  const spoil = (value) => Array.isArray(value) && [value.forEach(spoil), value.push(9)];
  spoil([snapshot.log, ...Object.values(snapshot.state)]);
  assert.deepEqual(resumed.data, run.data);
});
