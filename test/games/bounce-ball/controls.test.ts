import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Aim, type BounceContext } from '../../../src/games/bounce-ball/controls/aim.ts';
import { INK, BALL_COLOURS } from '../../../src/games/bounce-ball/view/art/palette.ts';
import { BounceControls } from '../../../src/games/bounce-ball/controls/controls.ts';
import { NEXT } from '../../../src/games/bounce-ball/view/layout.ts';
import { contrast } from '../../../src/render/colour.ts';
import { begin } from './strategies.ts';

/** A world unit is a CSS pixel here. */
const at = (x, y, id = 1) => ({ x, y, id, pixel: { x, y }, touch: true });

function setUp() {
  const played: Record<string, number>[] = [];
  const aim = new Aim();
  const context = { state: begin(1).state, play: (input) => played.push(input), announce() {} };
  return { played, aim, controls: new BounceControls(context as unknown as BounceContext, aim) };
}

function stroke(...path) {
  const { played, controls } = setUp();
  controls.press(path[0]);
  for (const point of path) controls.drag(point);
  controls.release(path.at(-1));
  return played;
}

test('a pull shoots the other way, harder the longer it is, and never wider than the rules allow', () => {
  const [short] = stroke(at(100, 700), at(130, 730));
  const [long] = stroke(at(100, 700), at(300, 900));
  assert.deepEqual([short.angle, long.angle, long.power], [-450, -450, 100]);
  assert.ok(short.power < 40);
  assert.equal(stroke(at(500, 700), at(300, 690))[0].angle, 780);
});

test('a tap, or a drag upward, shoots towards the finger', () => {
  assert.equal(stroke(at(620, 640))[0].angle, 450);
  assert.equal(stroke(at(320, 100))[0].angle, 0);
  assert.equal(stroke(at(100, 900), at(20, 640))[0].angle, -450);
});

test('a tap on the next ball swaps it, and one beside the shooter does nothing', () => {
  assert.deepEqual(stroke(at(NEXT.x, NEXT.y)), [{ type: 'swap' }]);
  assert.deepEqual(stroke(at(100, 900)), []);
});

test('any drag that comes back to its start is called off', () => {
  assert.deepEqual(stroke(at(300, 700), at(300, 800), at(303, 705)), []);
  assert.deepEqual(stroke(at(300, 200), at(400, 200), at(303, 205)), []);
});

test('a held key sweeps at the same pace on any display, and stops when it is let go', () => {
  const angles = [30, 60, 144].map((rate) => {
    const { aim, controls } = setUp();
    const key = { code: 'KeyD' } as KeyboardEvent;
    controls.keyDown(key);
    for (let frame = 0; frame < rate; frame++) aim.sweep(1 / rate);
    controls.keyUp(key);
    aim.sweep(1);
    return aim.angle;
  });
  for (const angle of angles) assert.ok(Math.abs(angle - 540) < 30, angles.join());
});

test('every ball shows its number at 4.5:1', () => {
  for (const colour of BALL_COLOURS) assert.ok(contrast(colour, INK) >= 4.5, colour.toString(16));
});

test('a double tap shoots or swaps once, and a third tap is heard again', () => {
  for (const spot of [at(320, 100), at(NEXT.x, NEXT.y)]) {
    const { played, controls } = setUp();
    const counts = [false, true, true].map((repeat) => {
      controls.press({ ...spot, repeat });
      controls.release(spot);
      return played.length;
    });
    assert.deepEqual(counts, [1, 1, 2]);
  }
});
