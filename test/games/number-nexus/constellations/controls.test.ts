import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inEnglish } from '../../../../src/core/translate.ts';
import { NeighbourSelection } from '../../../../src/games/number-nexus/constellations/controls/selection.ts';
import { CELLS } from '../../../../src/games/number-nexus/constellations/rules/grid.ts';
import { NexusControls } from '../../../../src/games/number-nexus/controls/controls.ts';
import { Layout } from '../../../../src/games/number-nexus/view/layout.ts';
import { fieldOf } from './fields.ts';

function setUp() {
  const { run, state } = fieldOf(16, { 0: 8, 1: 8, 2: ['frozen', 8], 3: 8, 4: 8, 5: 16 });
  const said = [];
  const context = {
    state,
    play: (input) => run.play(input),
    cue() {},
    refresh() {},
    announce: (message) => said.push(inEnglish(message)),
  };
  const selection = new NeighbourSelection(context);
  const controls = new NexusControls(context, selection, new Layout());
  const at = (cell) => ({ id: 0, ...CELLS[cell] });
  const swipe = (first, ...rest) => {
    controls.press(at(first));
    for (const cell of rest) controls.drag(at(cell));
    controls.release(at(rest.at(-1) ?? first));
  };
  const keys = (...codes) => codes.forEach((code) => controls.keyDown({ code }));
  const moves = () => run.data.log.map(([, , input]) => input.chain ?? input.type);
  return { selection, state, swipe, keys, moves, said };
}

test('a drag links neighbours, and passes over ice and far equals', () => {
  const { swipe, moves } = setUp();
  swipe(2, 1);
  swipe(0, 1, 2, 3);
  assert.deepEqual(moves(), [[0, 1]]);
});

test('taps show what a chain would do, and spend a move only when the last is tapped again', () => {
  const { swipe, moves, selection } = setUp();
  for (const cell of [1, 0, 4]) swipe(cell);
  assert.deepEqual([moves(), selection.preview.merge.value, selection.preview.lightsStar], [[], 32, true]);
  swipe(4);
  assert.deepEqual(moves(), [[1, 0, 4]]);
});

test('keys reach a chain, merge it and undo it, and say what is under the cursor', () => {
  const { keys, moves, said, selection, state } = setUp();
  selection.focus = state.bubbles[0];
  keys('Space', 'ArrowDown', 'Space', 'Space', 'KeyZ');
  assert.deepEqual(moves(), [[0, 4], 'undo']);
  assert.deepEqual(said, ['8, on a star that needs 32. Links to 2.']);
  assert.equal(selection.focus.cell, 4);
});
