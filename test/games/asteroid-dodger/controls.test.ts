import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DodgerControls } from '../../../src/games/asteroid-dodger/controls/controls.ts';
import { begin } from './pilot.ts';

const finger = (id: number, x: number) => ({ id, x, y: 200, pixel: { x, y: 200 }, touch: true });

/** The directions that the rules are given. */
function steering(use: (controls: DodgerControls) => void) {
  const run = begin('controls');
  use(new DodgerControls(run));
  return run.data.log.map(([, , direction]) => direction);
}

test('the newest finger steers, however the older one moves, and hands back when it lifts', () => {
  const directions = steering((controls) => {
    controls.press(finger(1, 10));
    controls.press(finger(2, 120));
    controls.drag(finger(1, 20));
    controls.release(finger(2, 120));
    controls.release(finger(1, 20));
  });
  assert.deepEqual(directions, [-1, 1, -1, 0]);
});

test('a finger that slides across the middle changes direction', () => {
  const directions = steering((controls) => {
    controls.press(finger(1, -300));
    controls.drag(finger(1, 70));
    controls.cancel();
  });
  assert.deepEqual(directions, [-1, 1, 0]);
});
