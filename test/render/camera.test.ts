import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Camera } from '../../src/render/camera.ts';

const world = { width: 600, height: 1000 };

test('a wide field leaves equal room on both sides', () => {
  const camera = new Camera();
  camera.fit(world, { width: 900, height: 560 }, { x: 0, y: 60, width: 900, height: 500 });
  assert.equal(camera.scale, 0.5);
  assert.deepEqual(camera.bounds, { x: -600, y: -120, width: 1800, height: 1120 });
  assert.deepEqual(camera.toWorld(300, 60), { x: 0, y: 0 });
});

test('a tall field leaves equal room above and below', () => {
  const camera = new Camera();
  camera.fit(world, { width: 320, height: 700 }, { x: 20, y: 0, width: 300, height: 700 });
  assert.deepEqual(camera.toWorld(20, 100), { x: 0, y: 0 });
  assert.deepEqual(camera.toWorld(320, 600), { x: 600, y: 1000 });
});
