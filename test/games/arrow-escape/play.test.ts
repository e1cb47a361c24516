import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inEnglish } from '../../../src/core/translate.ts';
import { CHAIN, createTestBoard } from './test-board.ts';

const at = (x: number) => ({ id: 1, x, y: 0.5, pixel: { x: x * 50, y: 25 }, touch: true });

test('a press aims, and a release anywhere on the same arrow sends it', () => {
  const { run, board, controls } = createTestBoard();
  controls.press(at(4.5));
  assert.deepEqual([board.ui.input.target, run.state.moves], [2, 0]);
  controls.drag(at(5.5));
  controls.release(at(5.5));
  assert.deepEqual([run.state.marks, inEnglish(board.ui.caption())], [[0, 0, 1], '2 to go']);
});

test('sliding off, even to come back, and a cancelled press cost nothing', () => {
  const { run, controls } = createTestBoard();
  controls.press(at(0.5));
  controls.drag(at(2.5));
  controls.release(at(0.5));
  controls.press(at(0.5));
  controls.cancel();
  controls.release(at(0.5));
  assert.equal(run.state.moves, 0);
});

test('keys alone finish a board, and a listener hears what a player would see', () => {
  const { run, press, announced } = createTestBoard();
  press(' ');
  assert.equal(run.state.moves, 0, 'The first key only shows the cursor.');
  assert.equal(announced.at(-1), 'row 1, column 1: arrow 1, pointing right to arrow 2 at row 1, column 3');
  press('Enter');
  assert.equal(announced.at(-1), 'Blocked at row 1, column 3. Hearts left: 2.');
  press(...Array(9).fill('ArrowRight'));
  assert.equal(announced.at(-1), 'row 1, column 6: head of arrow 3, pointing right to the edge');
  press(' ', 'z');
  assert.equal(announced.at(-1), 'After undo: 3 to go');
  press('y', 'KeyA', 'KeyA', ' ', 'ArrowLeft', 'ArrowLeft', ' ');
  assert.equal(run.outcome, 'won');
  assert.deepEqual(press('Tab', 'Escape'), [false, false]);
});

test('a hint shows first and plays second, even when presses overlap', async () => {
  const { run, board } = createTestBoard();
  await board.hints.take();
  assert.deepEqual([board.hint?.focus, run.state.moves], [5, 0]);
  await Promise.all(Array.from({ length: 5 }, () => board.hints.take()));
  const { outcome, stars, assists } = run.report();
  assert.deepEqual([outcome, stars, assists], ['won', 2, 3]);
});

test('a hint that is refused, or that a move overtakes, is neither shown nor counted', async () => {
  const { run, board, context } = createTestBoard({ puzzle: CHAIN });
  context.requestHint = () => Promise.resolve(board.play([[2, 1]]));
  await board.hints.take();
  context.requestHint = () => Promise.resolve(false);
  await board.hints.take();
  assert.deepEqual([board.hint, run.state.hints], [undefined, 0]);
});
