import { clamp, mix, type Point } from '../../../core/maths.ts';
import type { FrontierLevel } from '../frontier/level/types.ts';
import { GROUND_STEP, HIGHEST_GROUND, LOWEST_GROUND } from '../level/types.ts';
import { withCliffLowered } from '../level/walled-in.ts';
import { settle, snap } from './pieces.ts';

export const GROUND_BRUSHES = ['slope', 'ledge'] as const;

/** How far each side of the stroke a brush reaches. */
const REACH = { slope: 28, ledge: 12 };

/**
 * Brings the surface to a stroke. A slope follows it, and blends into the ground at each end.
 * A ledge is level and on the grid, to build on.
 */
export function shapeGround(level: FrontierLevel, stroke: readonly Point[], ledge: boolean): void {
  level.ground = level.ground.map((before, index) => {
    const x = index * GROUND_STEP;
    let nearest = { gap: Infinity, y: before };
    for (const [at, to] of stroke.entries()) {
      const from = stroke[at - 1] ?? to;
      const share = from.x === to.x ? 1 : clamp((x - from.x) / (to.x - from.x), 0, 1);
      const gap = Math.round(Math.abs(mix(from.x, to.x, share) - x));
      if (gap <= nearest.gap) nearest = { gap, y: mix(from.y, to.y, share) };
    }
    const near = Math.max(0, 1 - nearest.gap / REACH.slope);
    const slope = mix(before, nearest.y, near * near * (3 - 2 * near));
    const y = ledge ? (nearest.gap <= REACH.ledge ? snap(stroke[0].y) : before) : slope;
    return clamp(Math.round(y), HIGHEST_GROUND, LOWEST_GROUND);
  });
  level.ground = withCliffLowered(level).ground;
  for (const list of ['barrels', 'enemies'] as const)
    for (const piece of level[list]) settle(level, list, piece);
}
