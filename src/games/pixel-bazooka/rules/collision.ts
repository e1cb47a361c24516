// Distance and ray tests against rotated boxes. They need no planck, so the view can use them too.
import { clamp, cos, length, type Point, sin } from '../../../core/maths.ts';
import type { Body } from './state.ts';

export type Shape = Pick<Body, 'x' | 'y' | 'width' | 'height' | 'angle'>;

/** The point of `shape` that is closest to `to`. */
export function nearestPoint(shape: Shape, to: Point): Point {
  const c = cos(shape.angle);
  const s = sin(shape.angle);
  const x = to.x - shape.x;
  const y = to.y - shape.y;
  const along = clamp(c * x + s * y, -shape.width / 2, shape.width / 2);
  const across = clamp(c * y - s * x, -shape.height / 2, shape.height / 2);
  return { x: shape.x + c * along - s * across, y: shape.y + s * along + c * across };
}

export function gapTo(shape: Shape, to: Point): number {
  const { x, y } = nearestPoint(shape, to);
  return length(x - to.x, y - to.y);
}

/** A straight move, and the share of it that is clear so far. */
export interface Ray extends Point {
  dx: number;
  dy: number;
  clear: number;
}

/** Shortens `ray.clear` to where it enters `shape`, and says whether it did. */
export function clipRay(ray: Ray, shape: Shape): boolean {
  const x = ray.x - shape.x;
  const y = ray.y - shape.y;
  const reach = (shape.width + shape.height) / 2;
  if (Math.abs(x) > reach + Math.abs(ray.dx) || Math.abs(y) > reach + Math.abs(ray.dy)) return false;

  const c = cos(shape.angle);
  const s = sin(shape.angle);
  let enters = 0;
  let leaves = ray.clear;
  for (let axis = 0; axis < 2; axis++) {
    const from = axis ? c * y - s * x : c * x + s * y;
    const pace = (axis ? c * ray.dy - s * ray.dx : c * ray.dx + s * ray.dy) || 1e-9;
    const half = (Math.sign(pace) * (axis ? shape.height : shape.width)) / 2;
    enters = Math.max(enters, (-half - from) / pace);
    leaves = Math.min(leaves, (half - from) / pace);
  }
  if (enters >= leaves) return false;
  ray.clear = enters;
  return true;
}
