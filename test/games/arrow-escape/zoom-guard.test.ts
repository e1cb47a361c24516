import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inEnglish } from '../../../src/core/translate.ts';
import { ArrowZoomGuard } from '../../../src/games/arrow-escape/controls/zoom-guard.ts';
import { headOf, obstacleOf, ownersOf } from '../../../src/games/arrow-escape/puzzle/lanes.ts';
import { columnOf, rowOf } from '../../../src/logic/grid.ts';
import { createTestBoard } from './test-board.ts';

const FIELD = { width: 370, height: 640 };

/** A large board on a phone. */
function onPhone(mode = 'levels', byFinger = true) {
  const testBoard = createTestBoard({ mode, level: 120 });
  const { board, controls, run } = testBoard;
  const { puzzle } = run.state;
  Object.assign(board.zoom.lens, { field: FIELD, scale: FIELD.width / (puzzle.width + 0.6) });
  const zoomGuard = (board.zoomGuard = new ArrowZoomGuard(board, () => byFinger));
  const centreOf = (cell: number) => ({ x: columnOf(puzzle, cell) + 0.5, y: rowOf(puzzle, cell) + 0.5 });
  const tap = (cell: number) => {
    const pointer = { ...centreOf(cell), id: 1, pixel: { x: 0, y: 0 }, touch: byFinger };
    controls.press(pointer);
    controls.release(pointer);
  };
  const shows = (cell: number) => {
    const { x, y, cellSize } = board.zoom;
    const centre = centreOf(cell);
    return (
      Math.abs(centre.x - x) * cellSize < FIELD.width / 2 &&
      Math.abs(centre.y - y) * cellSize < FIELD.height / 2
    );
  };
  const owners = ownersOf(puzzle);
  const blocked = puzzle.arrows
    .flatMap((arrow, index) => {
      const obstacle = obstacleOf(puzzle, owners, index);
      return obstacle ? [{ head: headOf(arrow), ...obstacle }] : [];
    })
    .sort((a, b) => b.gap - a.gap);
  const caption = () => {
    const message = zoomGuard.caption();
    return message && inEnglish(message);
  };
  return { ...testBoard, caption, tap, shows, blocked };
}

test('the caption says that a tap will zoom, and then what to do', () => {
  const { caption, tap, blocked } = onPhone();
  assert.equal(caption(), 'Tap to zoom in, then tap an arrow');
  tap(blocked[0].head);
  assert.equal(caption(), 'Tap an arrow, or drag to look around');
  assert.equal(onPhone('levels', false).caption(), undefined);
});

test('the caption asks for no tap in a replay or a finished game, which take none', () => {
  const { caption, context } = onPhone();
  context.playing = false;
  assert.equal(caption(), undefined);
});

test('a blocker out of sight is brought into view for nothing, and then it counts', () => {
  for (const [mode, expected] of [
    ['levels', /no heart is lost/],
    ['relaxed', /does not count/],
  ] as const) {
    const { run, board, caption, tap, shows, blocked, cues, announced } = onPhone(mode);
    const [{ head, cell }] = blocked;
    tap(head);
    assert.equal(shows(cell), false);
    tap(head);
    assert.deepEqual([run.data.log, shows(head), shows(cell), cues.at(-1)], [[], true, true, 'blocked']);
    assert.match(caption()!, expected);
    assert.match(announced.at(-1)!, /It does not count/);
    board.ui.input.pick(head);
    assert.equal(run.state.mistakes, 1);
    assert.doesNotMatch(announced.at(-1)!, /It does not count/);
    assert.doesNotMatch(caption() ?? '', expected);
  }
});

test('whichever arrow is tapped, its blocker ends up in view, and costs a bump if it was plain to see', () => {
  const { run, board, tap, shows, blocked } = onPhone('relaxed');
  for (const { head, cell, gap } of blocked) {
    board.zoom.showAll();
    tap(head);
    const [seen, before] = [shows(cell), run.state.mistakes];
    tap(head);
    assert.ok(shows(head) && shows(cell));
    if (!seen) assert.equal(run.state.mistakes, before);
    if (gap === 0 && Math.abs(cell - head) > 1) assert.equal(run.state.mistakes, before + 1);
  }
});
