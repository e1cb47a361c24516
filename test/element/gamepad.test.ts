import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Buttons, CENTRED, EIGHT_WAYS, FOUR_WAYS, tiltOf } from '../../src/element/gamepad/buttons.ts';
import { neighbourOf } from '../../src/element/gamepad/neighbour.ts';
import { standardPads } from '../../src/element/gamepad/pads.ts';
import { Presses } from '../../src/element/gamepad/presses.ts';
import { buttonsFor } from '../../src/element/gamepad/tools.ts';

/** A pad whose left stick is pushed so far, so many degrees clockwise from up. */
const pushed = (degrees: number, push = 1) => [
  {
    buttons: [],
    axes: [Math.sin((degrees * Math.PI) / 180) * push, -Math.cos((degrees * Math.PI) / 180) * push, 0, 0],
  },
];
const only = (...buttons: string[]) => new Set(buttons);

test('a stick at rest does nothing, wherever it has drifted', () => {
  for (let degrees = 0; degrees < 360; degrees += 15) {
    assert.equal(tiltOf(pushed(degrees, 0.19)), CENTRED);
    assert.equal(new Buttons().read(pushed(degrees, 0.45), FOUR_WAYS).size, 0);
  }
});

test('a stick keeps its direction as it trembles at an edge', () => {
  const buttons = new Buttons();
  const read = (degrees: number, push = 1) => [...buttons.read(pushed(degrees, push), FOUR_WAYS)].join();
  assert.deepEqual(
    [read(-40), read(-50), read(-60), read(-40), read(-30)],
    ['ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowLeft', 'ArrowUp'],
  );
  assert.deepEqual([read(0, 0.4), read(0, 0.3), read(0, 0.4)], ['ArrowUp', '', '']);
});

test('steering holds with the thumb well off line', () => {
  assert.ok(new Buttons().read(pushed(30), EIGHT_WAYS).has('ArrowRight'));
});

test('aiming is gentle near the centre, and a push that is nearly straight changes one axis', () => {
  assert.ok(tiltOf(pushed(90, 0.4)).x < 0.1);
  assert.equal(tiltOf(pushed(90, 1.2)).x, 1);
  assert.equal(tiltOf(pushed(70)).y, 0);
});

test('a held button repeats after a delay', () => {
  const presses = new Presses();
  const phases = [0, 300, 350, 400, 460].map((now) => presses.read(only('ArrowUp'), now)[0]?.phase);
  assert.deepEqual(phases, ['down', undefined, 'repeat', undefined, 'repeat']);
  assert.deepEqual(presses.read(only(), 500), [{ button: 'ArrowUp', phase: 'up' }]);
});

test('a double press of A acts twice on one screen, but never on two', () => {
  for (const changes of [false, true]) {
    const presses = new Presses();
    presses.read(only('A'), 0);
    presses.read(only(), 80);
    if (changes) presses.changeScreen(only(), 100);
    assert.equal(presses.read(only('A'), 200).length, changes ? 0 : 1);
    presses.read(only(), 280);
    assert.equal(presses.read(only('A'), 400).length, 1);
  }
});

test('every repeat and release belongs to a press on the same screen', () => {
  const frame = fc.record({
    down: fc.subarray(['A', 'B', 'ArrowUp']),
    changes: fc.boolean(),
    gap: fc.nat(400),
  });
  fc.assert(
    fc.property(fc.array(frame, { size: 'medium' }), (frames) => {
      const [presses, held] = [new Presses(), only()];
      let [now, before] = [0, only()];
      for (const { down, changes, gap } of frames) {
        now += gap;
        if (changes) presses.changeScreen(only(...down), now);
        if (changes) held.clear();
        for (const { button, phase } of presses.read(only(...down), now)) {
          assert.ok(phase === 'down' ? !before.has(button) && !changes : held.has(button));
          held[phase === 'up' ? 'delete' : 'add'](button);
        }
        before = only(...down);
      }
    }),
    { seed: 1 },
  );
});

test('tools keep their usual buttons, others take the free ones, and Restart takes none', () => {
  assert.deepEqual(buttonsFor([undefined, 'Z', 'Y', 'H']), [undefined, 'LB', 'RB', 'Y']);
  assert.deepEqual(buttonsFor(['1', '2', '3', 'Z', '4']), ['X', 'Y', 'RB', 'LB', undefined]);
  assert.deepEqual(buttonsFor(['R', 'Escape', 'Space']), [undefined, 'B', 'A']);
});

test('a step down skips no row, and a step sideways stays in its row', () => {
  const box = (left: number, top: number) => ({ left, top, right: left + 44, bottom: top + 44 });
  const [from, aside, below] = [box(0, 0), box(250, 50), box(0, 100)];
  const step = (x: number, y: number, ...others) => neighbourOf(from, { x, y }, others, (each) => each);
  assert.equal(step(0, 1, below, aside), aside);
  assert.equal(step(1, 0, below, box(60, 300)), undefined);
});

test('a page that lacks the API, or may not use it, has no pads', () => {
  const forbid = () => assert.fail(new DOMException('Forbidden', 'SecurityError'));
  for (const navigator of [{}, { getGamepads: forbid }])
    assert.deepEqual(standardPads({ navigator } as never), []);
});
