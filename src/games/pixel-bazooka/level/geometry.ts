import { clamp, mix } from '../../../core/maths.ts';
import { type Box, GROUND, GROUND_POINTS, GROUND_STEP, type Level, type Spot, WORLD } from './types.ts';

export const emptyLevel = (name: string): Level => ({
  name,
  theme: 'meadow',
  par: 3,
  wind: 0,
  ground: Array.from({ length: GROUND_POINTS }, () => GROUND),
  blocks: [],
  walls: [],
  barrels: [],
  enemies: [],
  powerUps: [],
  hazards: [],
});

/** The y of the surface. Past the world's sides it runs on level. */
export function groundAt(ground: readonly number[], x: number): number {
  const place = clamp(x, 0, WORLD) / GROUND_STEP;
  const left = Math.min(Math.floor(place), GROUND_POINTS - 2);
  return mix(ground[left], ground[left + 1], place - left);
}

export const boxAt = ({ x, y }: Spot, { width, height }: Pick<Box, 'width' | 'height'>): Box => ({
  x: x - width / 2,
  y: y - height,
  width,
  height,
});

/** Boxes that only touch do not overlap. */
export const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const heightBetween = (from: Spot, to: Spot, x: number): number =>
  from.x === to.x ? to.y : Math.round(mix(from.y, to.y, (x - from.x) / (to.x - from.x)));

/** Ground that runs straight from each corner to the next, and level before the first and after the last. */
export const groundThrough = (corners: readonly Spot[]): number[] =>
  Array.from({ length: GROUND_POINTS }, (_, index) => {
    const x = index * GROUND_STEP;
    const from = corners.findLast((corner) => corner.x <= x) ?? corners[0];
    return heightBetween(from, corners.find((corner) => corner.x >= x) ?? from, x);
  });
