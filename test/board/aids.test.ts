// Kept hints, checkpoints, crosses and the check, on the real controller and rules with no screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { BoardAids } from '../../src/board/aids/aids.ts';
import { BoardController } from '../../src/board/board-controller.ts';
import { BoardControls } from '../../src/board/controls/controls.ts';
import { createPathAids } from '../../src/board/paths/aids/path-aids.ts';
import { createPathUi } from '../../src/board/paths/ui.ts';
import { snapshotOf } from '../../src/core/formats.ts';
import { Run } from '../../src/core/run.ts';
import { resumeSnapshot } from '../../src/core/snapshot.ts';
import { inEnglish } from '../../src/core/translate.ts';
import { hint } from '../../src/games/zig-zag/puzzle/hint.ts';
import { definition } from '../../src/games/zig-zag/rules/definition.ts';
import { puzzleRules } from '../../src/games/zig-zag/rules/game.ts';
import { style } from '../../src/games/zig-zag/view/style.ts';
import { CROSS, LINE, OPEN } from '../../src/logic/marks.ts';
import { createTestBoard } from '../games/arrow-escape/test-board.ts';

/** Its first hint has easy lines, and then argues for the line from cell 3 to 4. */
const SETUP = { mode: 'hard', size: 6, seed: 's1' };
const [ARGUED, TO_STOP_6, TO_STOP_4] = [6, 8, 9];

function open(run = Run.begin(definition, 'test', { setup: SETUP, seed: SETUP.seed, options: {} })) {
  const asked: string[] = [];
  const context = {
    state: run.state,
    setup: run.setup,
    playing: true,
    allows: true,
    t: inEnglish,
    play: (input) => run.play(input),
    requestHint: async (name) => asked.push(name) && context.allows,
    ...Object.fromEntries(
      ['announce', 'emitHint', 'cue', 'refresh', 'vibrate', 'finishTutorial'].map((name) => [name, () => {}]),
    ),
  };
  const worker = { call: async (_, ...parameters) => hint(...parameters) };
  const board = new BoardController(
    context,
    puzzleRules,
    () => worker,
    (each) => createPathUi(each, style),
  );
  const aids = (board.aids = new BoardAids(board, createPathAids(board, style)));
  run.listen((event) => board.react(event));
  board.reset(run.state);
  const controls = new BoardControls(board);
  async function press(...keys: string[]) {
    for (const key of keys) controls.keyDown({ key, code: key });
    await setImmediate();
  }
  const reload = () => open(resumeSnapshot(definition, JSON.parse(JSON.stringify(snapshotOf(run)))));
  return { run, context, board, controls, asked, press, reload, caption: () => inEnglish(aids.caption()) };
}

test('a hint stays while some of its lines are drawn by hand, and ends with the last', async () => {
  const { board, run } = open();
  await board.hints.take();
  const [last, ...others] = board.hint.move;
  for (const change of others) board.play([change]);
  assert.deepEqual(board.hintLeft, [last]);
  board.play([last]);
  board.undo();
  assert.deepEqual([board.hint, run.state.hint, run.state.hints], [undefined, undefined, 1]);
});

test('a hint survives a reload, and is neither asked for nor counted again', async () => {
  const first = open();
  await first.board.hints.take();
  first.board.play([first.board.hint.move[0]]);
  const { board, run, asked } = first.reload();
  await board.hints.take();
  assert.deepEqual([board.hint, board.hintLeft], [first.board.hint, first.board.hintLeft]);
  assert.deepEqual([asked, run.state.hints, run.state.moves], [[], 1, 1]);
});

test('playing a hint takes back only the lines that are in its way', async () => {
  const { board, run } = open();
  await board.hints.take();
  const inTheWay = [2, 3];
  assert.ok(board.play([...inTheWay, 40].map((edge) => [edge, LINE])));
  await board.hints.take();
  assert.deepEqual(
    [3, 40, ARGUED].map((edge) => run.state.marks[edge]),
    [OPEN, LINE, LINE],
  );
  assert.equal(board.hint, undefined);
});

test('a hinted arrow is not offered while one that has come back blocks it', async () => {
  const { board } = createTestBoard();
  board.play([[2, 1]]);
  await board.hints.take();
  const { hint: given } = board;
  board.undo();
  assert.equal(board.hint, undefined);
  board.redo();
  assert.equal(board.hint, given);
});

test('a hint plays and comes to rest, on the picture that reduced motion shows at once', async () => {
  const pictures = [];
  for (const reducedMotion of [false, true]) {
    const { board } = open();
    await board.hints.take();
    const frames = [];
    for (let moving = true; moving && frames.length < 100;) {
      const calls = [];
      const batch = new Proxy(
        {},
        {
          get:
            (_, name) =>
            (...values) =>
              calls.push([name, values]) && batch,
        },
      );
      moving = board.aids.art.draw(
        batch,
        { scale: 50 },
        { theme: 'light', delta: 0.1, live: true, reducedMotion },
      );
      board.aids.art.drawBadges();
      frames.push(calls);
    }
    assert.ok(reducedMotion ? frames.length === 1 : frames.length > 10 && frames.length < 100);
    pictures.push(frames.at(-1));
  }
  assert.deepEqual(pictures[0], pictures[1]);
});

test('going back to a checkpoint is one move and one correction, after a reload too', async () => {
  const first = open();
  first.board.play([[0, LINE]]);
  await first.press('m');
  const { marks } = first.run.state;
  first.board.play([[20, LINE]]);
  await first.press('m');
  for (const edge of [60, 62, 64]) assert.ok(first.board.play([[edge, LINE]]));
  const { run, press } = first.reload();
  await press('b');
  assert.deepEqual(
    [run.state.moves, run.state.mistakes, run.state.marks[20], run.state.marks[62]],
    [6, 1, LINE, OPEN],
  );
  await press('m', 'b');
  assert.deepEqual([run.state.marks, run.state.checkpoints], [marks, [marks]]);
});

test('a saved checkpoint or hint must fit its board', () => {
  const snapshot = snapshotOf(open().run);
  const { marks } = snapshot.state;
  for (const change of [
    { checkpoints: [[0]] },
    { checkpoints: [marks.map(() => LINE)] },
    { hint: { marks, move: [[999, 1]] } },
  ])
    assert.throws(
      () => resumeSnapshot(definition, { ...snapshot, state: { ...snapshot.state, ...change } }),
      /does not fit/,
    );
});

test('a check names its cost first, counts as a hint, and says only right or wrong', async () => {
  const { board, run, press, caption, asked, context } = open();
  await press('c');
  assert.match(caption(), /counts as a hint/);
  assert.equal(run.state.hints, 0);
  await press('c');
  await press('c', 'c');
  assert.deepEqual(
    [caption(), run.state.hints, board.hint, asked],
    ['All right so far.', 1, undefined, ['check']],
  );
  for (const move of [
    [[ARGUED, CROSS]],
    [
      [ARGUED, OPEN],
      [TO_STOP_6, LINE],
      [TO_STOP_4, CROSS],
      [2, CROSS],
    ],
  ]) {
    board.play(move);
    await press('c', 'c');
    assert.equal(caption(), 'Something here is wrong.');
  }
  board.undo();
  context.allows = false;
  await press('c', 'c');
  assert.deepEqual([board.aids.caption(), run.report().assists], [undefined, 3]);
});

test('a cross goes on and off by keys, by a right-click and from the labelled grid, but never over a line', async () => {
  const { board, run, controls, press } = open();
  await press('ArrowRight');
  controls.keyDown({ key: 'ArrowRight', code: 'ArrowRight', shiftKey: true });
  assert.deepEqual([run.state.marks[0], board.cursor], [CROSS, 0]);
  controls.secondaryPress({ x: 1.1, y: 0.5 });
  assert.equal(run.state.marks[0], OPEN);
  board.play([[0, LINE]]);
  await press('x');
  for (const cell of [0, 6, 0, 1]) board.input.pick(cell);
  assert.deepEqual([...run.state.marks.slice(0, 2), run.state.mistakes], [LINE, CROSS, 0]);
});
