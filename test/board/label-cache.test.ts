import assert from 'node:assert/strict';
import { test } from 'node:test';
import { labelsOf } from '../../src/board/paths/labels.ts';
import { inEnglish, type Translate } from '../../src/core/translate.ts';
import { numberLink } from '../../src/games/number-link/puzzle/kit.ts';
import { zigZag } from '../../src/games/zig-zag/puzzle/kit.ts';
import { createTestBoard } from '../games/arrow-escape/test-board.ts';
import { numberLinkBoard, zigZagBoard } from './paths/test-board.ts';

/** A translator that no cache has seen, so every label is worded afresh. */
const newTranslator = (): Translate => Object.assign((message) => inEnglish(message), inEnglish);

test('the kept labels of a path game are those that it would word afresh', () => {
  const level = { level: 30 };
  for (const board of [numberLinkBoard(numberLink.generate(level)), zigZagBoard(zigZag.generate(level))]) {
    const { width, height } = board.state.puzzle;
    for (let stroke = 0; stroke < 200; stroke++) {
      board.drag((stroke * 7) % (width * height), (stroke * 11 + 3) % (width * height));
      const { layout } = board.input;
      // A copy of the grid has a cache of its own.
      const afresh = labelsOf(board.style, { ...layout, grid: { ...layout.grid } }, inEnglish);
      assert.deepEqual(labelsOf(board.style, layout, inEnglish), afresh);
    }
    assert.ok(board.state.moves > 50);
  }
});

test('the kept labels of Arrow Escape are those that it would word afresh', () => {
  const { run, board, context } = createTestBoard({ mode: 'relaxed', level: 20 });
  for (let turn = 0; !run.outcome; turn++) {
    run.play([[turn % run.state.marks.length, 1]]);
    const kept = board.ui.labels();
    context.t = newTranslator();
    assert.deepEqual(kept, board.ui.labels());
  }
});
