import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Gestures } from '../../src/board/controls/gestures.ts';
import { Zoom } from '../../src/board/view/zoom.ts';
import type { Point } from '../../src/core/maths.ts';

const FIELD = { width: 600, height: 600 };

/** A 30×30 board with cells of `scale` pixels. Pointers are given in pixels from its centre. */
function setUp(tapsOnly: boolean, scale: number) {
  const heard: string[] = [];
  const reached: number[] = [];
  const hear = (name: string) => (point?: Point) => {
    heard.push(name);
    if (point) reached.push(point.x);
  };
  const input = Object.fromEntries(['press', 'drag', 'release', 'cancel'].map((name) => [name, hear(name)]));
  const zoom = new Zoom();
  zoom.reset({ width: 30, height: 30 });
  Object.assign(zoom.lens, { scale, field: FIELD });
  const gestures = new Gestures({ ...input, tapsOnly }, zoom);
  const act = (name: 'press' | 'drag' | 'release', x: number, id = 1, touch = true, repeat = false) =>
    gestures[name]({
      id,
      touch,
      repeat,
      inField: Math.abs(x) <= FIELD.width / 2,
      pixel: { x, y: 0 },
      x: zoom.x + x / zoom.cellSize,
      y: zoom.y,
    });
  const tap = (x: number, touch = true) => {
    act('press', x, 1, touch);
    act('release', x, 1, touch);
  };
  const tapAgain = (x: number) => {
    act('press', x, 1, true, true);
    act('release', x);
  };
  return { heard, reached, zoom, act, tap, tapAgain };
}

test('on cells too small for a finger, the first tap zooms and the second plays', () => {
  const { heard, zoom, tap } = setUp(true, 10);
  tap(100);
  assert.deepEqual([heard, zoom.cellSize], [[], 40]);
  tap(100);
  assert.deepEqual(heard, ['press', 'release']);
});

test('a mouse, or a pen that draws, plays on the smallest cells at once', () => {
  for (const tapsOnly of [true, false]) {
    const { heard, zoom, tap } = setUp(tapsOnly, 10);
    tap(100, !tapsOnly);
    assert.deepEqual([heard, zoom.zoom], [['press', 'release'], 1]);
  }
});

test('a wobble is still a tap, but a drag pans a zoomed board and plays nothing', () => {
  const { heard, zoom, act } = setUp(true, 20);
  zoom.zoomBy(2);
  act('press', 0);
  act('drag', 6);
  assert.equal(zoom.x, 15);
  act('drag', 86);
  act('release', 86);
  assert.deepEqual([heard, zoom.x, zoom.lens.x], [['press', 'drag', 'cancel'], 13, 13]);
});

test('a second finger cancels the tap and pinches, and each finger keeps its point', () => {
  for (const tapsOnly of [true, false]) {
    const { heard, zoom, act } = setUp(tapsOnly, 30);
    act('press', -30);
    act('press', 30, 2);
    act('drag', 90, 2);
    act('release', 90, 2);
    act('release', -30);
    assert.deepEqual([heard, zoom.zoom, zoom.x - 30 / 60], [['press', 'cancel'], 2, 14]);
  }
});

test('a second finger does not spoil a stroke', () => {
  const { heard, zoom, act } = setUp(false, 30);
  act('press', 0);
  act('drag', 60);
  for (const [name, x] of [
    ['press', 120],
    ['drag', 200],
    ['release', 200],
  ] as const)
    act(name, x, 2);
  act('release', 60);
  assert.deepEqual([heard, zoom.zoom], [['press', 'drag', 'release'], 1]);
});

test('a double tap plays once, but quick taps on two cells play both', () => {
  for (const tapsOnly of [true, false]) {
    const { heard, tap, tapAgain } = setUp(tapsOnly, 30);
    tap(0);
    tapAgain(5);
    assert.deepEqual(heard, ['press', 'release']);
    tapAgain(30);
    assert.deepEqual(heard, ['press', 'release', 'press', 'release']);
  }
});

test('a double tap that zooms plays nothing, though its second tap lands cells away', () => {
  const { heard, zoom, tap, tapAgain } = setUp(true, 10);
  tap(100);
  tapAgain(130);
  assert.deepEqual([heard, zoom.cellSize], [[], 40]);
});

test('a stroke may start right after a tap on the same cell', () => {
  const { reached, act, tap } = setUp(false, 30);
  tap(0);
  act('press', 0, 1, true, true);
  act('drag', 60);
  assert.deepEqual(reached.slice(2), [15, 17]);
});

test('on a zoomed board a stroke stops at the edge of the field, and goes on when it comes back', () => {
  const { reached, zoom, act } = setUp(false, 20);
  zoom.zoomBy(3);
  zoom.settle();
  act('press', 0);
  for (const x of [360, 480, 240, 420]) act('drag', x);
  act('release', 420);
  assert.deepEqual(reached, [15, 20, 19, 20, 20]);
});
