import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Zoom } from '../../../src/board/view/zoom.ts';

function zoomOn(width: number, height = width): Zoom {
  const zoom = new Zoom();
  zoom.reset({ width, height });
  return zoom;
}

const viewOf = ({ x, y, zoom }) => [x, y, zoom];

test('it zooms from the whole board to five cells across', () => {
  const zoom = zoomOn(30, 10);
  zoom.zoomBy(100, { x: 1, y: 1 });
  assert.deepEqual([zoom.zoom, zoom.tooSmallToTap], [6, false]);
  zoom.showAll();
  zoom.panBy(4, -4);
  assert.deepEqual(viewOf(zoom), [15, 5, 1]);
  assert.equal(zoomOn(4).tooSmallToTap, false, 'However small its cells, it has no closer zoom.');
});

test('the anchor keeps its place on screen in every frame of a glide, which ends', () => {
  const zoom = zoomOn(30);
  const { lens } = zoom;
  zoom.zoomBy(3, { x: 5, y: 20 });
  let frames = 0;
  while (zoom.glide(1 / 60) && ++frames < 100) assert.ok(Math.abs((5 - lens.x) * lens.zoom + 10) < 1e-9);
  assert.ok(frames > 5 && frames < 40, `${frames} frames`);
  assert.deepEqual(viewOf(lens), viewOf(zoom));
});

test('with reduced motion the lens arrives in one step', () => {
  const zoom = zoomOn(30);
  zoom.zoomBy(3, { x: 5, y: 20 });
  zoom.glide(Infinity);
  assert.deepEqual(viewOf(zoom.lens), viewOf(zoom));
});

test('panning stops just past the edge, and revealing pans only when it must', () => {
  const zoom = zoomOn(20);
  zoom.zoomBy(2);
  zoom.reveal({ x: 12.5, y: 7.5 });
  assert.deepEqual(viewOf(zoom), [10, 10, 2]);
  zoom.reveal({ x: 16.5, y: 10.5 });
  assert.deepEqual(viewOf(zoom), [12.5, 10, 2]);
  zoom.panBy(-99, 99);
  assert.deepEqual(viewOf(zoom), [4.75, 15.25, 2]);
});
