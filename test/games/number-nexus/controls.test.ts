import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inEnglish } from '../../../src/core/translate.ts';
import { NexusControls } from '../../../src/games/number-nexus/controls/controls.ts';
import { BubbleSelection } from '../../../src/games/number-nexus/controls/selection.ts';
import { Layout } from '../../../src/games/number-nexus/view/layout.ts';
import { BYSTANDERS, runWith } from './boards.ts';

/** Three 2s in a row, an 8 between the last two, and bystanders. */
function setUpControls(aspect = 0.6) {
  const { run, state } = runWith([[2, 70, 100], [2, 220, 100], [2, 520, 100], [8, 370, 100], ...BYSTANDERS]);
  const announced = [];
  const context = {
    state,
    play: (input) => run.play(input),
    announce: (message) => announced.push(inEnglish(message)),
    requestExtra: (powerUp) => announced.push(`extra ${powerUp}`),
    cue() {},
    refresh() {},
  };
  const layout = new Layout();
  layout.fit(aspect);
  const selection = new BubbleSelection(context);
  const controls = new NexusControls(context, selection, layout);
  const at = ([x, y], id = 1) => ({ x, y, id, touch: true });
  const swipe = (...points) => {
    controls.press(at(points[0]));
    for (const point of points.slice(1)) controls.drag(at(point));
    controls.release(at(points.at(-1)));
  };
  const taps = (...points) => points.forEach((point) => swipe(point));
  const keys = (...codes) => codes.map((code) => controls.keyDown({ code }));
  const moves = () => run.data.log.map(([, , input]) => input.chain ?? input);
  return { controls, selection, announced, at, swipe, taps, keys, moves, bubbles: state.bubbles };
}

const [A, B, C, EIGHT, EMPTY] = [
  [70, 100],
  [220, 100],
  [520, 100],
  [370, 100],
  [300, 500],
];

test('hovering points out the equals of a bubble, until a chain of another value is begun', () => {
  const { controls, selection, at, taps, bubbles } = setUpControls();
  const suggested = () => bubbles.filter((bubble) => selection.suggests(bubble)).map(({ id }) => id);
  assert.deepEqual(suggested(), []);
  controls.hover(at(A));
  assert.deepEqual(suggested(), [1, 2]);
  taps(EIGHT);
  controls.hover(at(A));
  assert.deepEqual(suggested(), []);
});

const GESTURES = {
  'one jump links every equal on its way, and no other': [({ swipe }) => swipe(A, C), [[0, 1, 2]]],
  'backing up unlinks': [({ swipe }) => swipe(A, C, B), [[0, 1]]],
  'leaving the area cancels, for good': [({ swipe }) => swipe(A, B, [220, -80], B), []],
  'a drag that links nothing does nothing': [({ swipe }) => swipe(A, EMPTY), []],
  'tapping the last equal merges at once': [({ taps }) => taps(C, A, B), [[2, 0, 1]]],
  'taps wait while an equal is left': [({ taps }) => taps(A, B), []],
  'tapping the end of the chain again merges it': [({ taps }) => taps(A, B, B), [[0, 1]]],
  'tapping empty space cancels': [({ taps }) => taps(A, B, EMPTY, B, B), []],
  'tapping another value starts again': [({ taps }) => taps(A, EIGHT, B, C, C), [[1, 2]]],
  'keys alone merge, and skip unequal bubbles': [
    ({ keys }) => keys('KeyN', 'Space', 'KeyD', 'Enter', 'ArrowRight', 'Space'),
    [[0, 1, 2]],
  ],
  'keys work the power-ups': [
    ({ keys }) => keys('Digit1', 'Digit2', 'KeyN', 'Space', 'Digit3'),
    [{ type: 'freeze' }, { type: 'remove', id: 0 }, { type: 'shuffle' }],
  ],
};

for (const [name, [gesture, expected]] of Object.entries(GESTURES)) {
  test(name, () => {
    const player = setUpControls();
    gesture(player);
    assert.deepEqual(player.moves(), expected);
  });
}

test('in a wide field, pointers and arrows follow the turned board', () => {
  const dragging = setUpControls(2);
  dragging.swipe([100, 70], [100, 220]);
  const typing = setUpControls(2);
  typing.keys('KeyN', 'Space', 'ArrowDown', 'Space', 'Space');
  assert.deepEqual([dragging.moves(), typing.moves()], [[[0, 1]], [[0, 1]]]);
});

test('Escape drops a chain, and is otherwise left to pause the game', () => {
  const { keys, selection } = setUpControls();
  assert.deepEqual(keys('KeyN', 'Space', 'Escape', 'Escape'), [true, true, true, false]);
  assert.deepEqual(selection.chain, []);
});

test('the cursor is read out, and a spent power-up asks for another', () => {
  const { keys, announced } = setUpControls();
  keys('KeyN', 'Digit3', 'Digit3');
  assert.deepEqual(announced, ['2, 3 on the board', 'extra shuffle']);
});

test('a double tap picks a bubble once, and merges on the last bubble of a chain', () => {
  const { controls, selection, at, taps, moves } = setUpControls();
  const doubleTap = (point) => {
    taps(point);
    controls.press({ ...at(point), repeat: true });
    controls.release(at(point));
  };
  doubleTap(A);
  assert.equal(selection.chain.length, 1);
  doubleTap(B);
  assert.deepEqual(moves(), [[0, 1]]);
});
