import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inEnglish } from '../../../src/core/translate.ts';
import { createPieceBoard } from './test-board.ts';

/** Arrow 0 must pass the open gate before the switch, arrow 2, shuts it. Arrow 1 waits behind the switch. */
const TRAP = '>*W+.; >*>w';

test('a listener hears of mirrors, locks and keys', async () => {
  const { board, announced, cues } = await createPieceBoard('>*\\; ..X; >x.');
  const { input, labels, caption } = board.ui;
  assert.deepEqual(
    [0, 2, 5, 6].map((cell) => labels()[cell]),
    [
      'arrow 1, pointing right to a lock at row 2, column 3, by way of 1 mirror',
      'mirror, from top left to bottom right',
      'triangle lock, whose key is arrow 2 at row 3, column 2',
      'arrow 2, pointing right to the edge, carrying a triangle key',
    ],
  );
  input.pick(0);
  assert.equal(inEnglish(caption()), 'Locked! Free the triangle key first');
  input.pick(6);
  assert.deepEqual(
    [announced.at(-1), labels()[5]],
    ['Arrow 2 is out, and the triangle locks are open.', 'empty'],
  );
  input.pick(0);
  assert.deepEqual([board.state.solved, cues], [true, ['unlock', 'reflect']]);
});

test('a stranded board says so, costs nothing, and offers to undo the switch', async () => {
  const { run, board, announced } = await createPieceBoard(TRAP);
  const { input, labels, caption, offer } = board.ui;
  assert.match(labels()[0], /to the edge, with the circle gate at row 1, column 3 on its lane$/);
  input.pick(7);
  assert.deepEqual([offer!(), labels()[2]], [undefined, 'shut circle gate']);
  input.pick(5);
  assert.match(announced.at(-1)!, /^Nothing can move/);
  assert.equal(inEnglish(caption()), announced.at(-1));
  for (let taps = 0; taps < 3; taps++) input.pick(0);
  offer!()!.use();
  assert.deepEqual(run.state.marks, [0, 0, 0]);
  for (const cell of [0, 7, 5]) input.pick(cell);
  assert.equal(run.report().stars, 3);
});

test('the hint that brings a switch back can be undone and redone', async () => {
  const { run, board, announced } = await createPieceBoard(TRAP);
  for (const cell of [7, 5]) board.ui.input.pick(cell);
  await board.hints.take();
  assert.match(announced.at(-1)!, /The red arrow is at row 1, column 2, and its gate at row 1, column 3\.$/);
  await board.hints.take();
  const positions = [run.state.marks, board.undo() && run.state.marks, board.redo() && run.state.marks];
  assert.deepEqual(positions, [
    [0, 0, 0],
    [0, 1, 1],
    [0, 0, 0],
  ]);
});

test('without switches, only undo brings an arrow back', async () => {
  const { board } = await createPieceBoard('>*W; >w.');
  assert.deepEqual([board.play([[1, 1]]), board.play([[1, 0]])], [true, false]);
});
