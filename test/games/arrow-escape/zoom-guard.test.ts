import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inEnglish } from '../../../src/core/translate.ts';
import { ArrowZoomGuard } from '../../../src/games/arrow-escape/controls/zoom-guard.ts';
import { headOf, laneOf, obstacleOf, ownersOf } from '../../../src/games/arrow-escape/puzzle/lanes.ts';
import { centreOf } from '../../../src/logic/shape.ts';
import { createTestBoard } from './test-board.ts';

const FIELD = { width: 370, height: 640 };

/** A large board on a phone. */
function onPhone(touch = true) {
  const testBoard = createTestBoard({ mode: 'levels', level: 120 });
  const { board, context, controls, run } = testBoard;
  const { puzzle } = run.state;
  const { zoom } = board;
  Object.assign(zoom.lens, { field: FIELD, scale: FIELD.width / (puzzle.width + 0.6) });
  Object.assign(context, { touchOnly: touch });
  const zoomGuard = (board.zoomGuard = new ArrowZoomGuard(board));
  /** The view has come to rest when this returns. */
  const tap = (cell: number, repeat = false) => {
    const pointer = { ...centreOf(puzzle, cell), id: 1, pixel: { x: 0, y: 0 }, touch, repeat, inField: true };
    controls.press(pointer);
    controls.release(pointer);
    zoom.settle();
  };
  const shows = (cell: number) => {
    const { x, y } = centreOf(puzzle, cell);
    return (
      Math.abs(x - zoom.x) * zoom.cellSize < FIELD.width / 2 &&
      Math.abs(y - zoom.y) * zoom.cellSize < FIELD.height / 2
    );
  };
  const owners = ownersOf(puzzle);
  const arrows = puzzle.arrows
    .map((arrow, index) => ({
      head: headOf(arrow),
      lane: laneOf(puzzle, arrow),
      obstacle: obstacleOf(puzzle, owners, index),
    }))
    .sort((a, b) => b.lane.length - a.lane.length);
  const caption = () => {
    const message = zoomGuard.caption();
    return message && inEnglish(message);
  };
  return { ...testBoard, caption, tap, shows, arrows };
}

test('the caption says that a tap will zoom, and then what to do', () => {
  const { caption, tap, arrows } = onPhone();
  assert.equal(caption(), 'Tap to zoom in, then tap an arrow');
  tap(arrows[0].head);
  assert.equal(caption(), 'Tap an arrow, or drag to look around');
  tap(arrows[0].head);
  assert.equal(caption(), 'If its lane is clear, tap it again');
  assert.equal(onPhone(false).caption(), undefined);
});

test('the caption asks for no tap in a replay or a finished game, which take none', () => {
  const { caption, context } = onPhone();
  context.playing = false;
  assert.equal(caption(), undefined);
});

test('an arrow whose lane leaves the view is only shown, whether free or blocked, and the next tap sends it', () => {
  const kindsHeld = new Set<string>();
  for (const { head, lane, obstacle } of onPhone().arrows) {
    const { run, tap, shows, cues, announced } = onPhone();
    tap(head);
    if (lane.every(shows)) continue;
    kindsHeld.add(obstacle ? 'blocked' : 'free');
    tap(head);
    assert.deepEqual(
      [run.data.log, cues, announced],
      [[], ['press'], ['If its lane is clear, tap it again']],
    );
    assert.ok([head, ...lane].every(shows));
    tap(head, true);
    assert.deepEqual(run.data.log, []);
    tap(head);
    assert.deepEqual([run.data.log.length, run.state.mistakes], [1, obstacle ? 1 : 0]);
  }
  assert.equal(kindsHeld.size, 2);
});

test('an arrow whose lane is in view is sent at once', () => {
  const { run, tap, arrows } = onPhone();
  const { head } = arrows.at(-1)!;
  tap(head);
  tap(head);
  assert.equal(run.data.log.length, 1);
});

test('keys are held back in the same way', () => {
  const { run, board, press, arrows, announced } = onPhone(false);
  board.zoom.zoomBy(Infinity);
  board.moveCursor(arrows[0].head);
  for (const moves of [0, 1]) {
    board.zoom.settle();
    press('Enter');
    assert.equal(run.data.log.length, moves);
  }
  assert.ok(announced.includes('If its lane is clear, pick it again'));
});

test('a double tap on a blocked arrow costs one heart, even on two of its cells', () => {
  const { run, tap, arrows } = onPhone(false);
  const { head } = arrows.find(({ obstacle }) => obstacle)!;
  tap(head);
  tap(head, true);
  tap(run.state.puzzle.arrows.find((cells) => cells.includes(head))!.at(-2)!, true);
  assert.equal(run.state.mistakes, 1);
});
