// The parts of a boss that a missile can strike. It needs no planck, so the aiming line can use it.
import type { Shape } from '../../rules/collision.ts';
import type { BossKind } from '../level/types.ts';
import type { Boss } from './state.ts';

/** Boxes, as offsets from the boss's middle. `cover` is the juggernaut's steel and the airship's rubber envelope. */
const PARTS: Record<BossKind, Record<'cover' | 'weakSpot', Omit<Shape, 'angle'>>> = {
  juggernaut: {
    cover: { x: -11, y: 0, width: 50, height: 40 },
    weakSpot: { x: 25, y: 4, width: 22, height: 32 },
  },
  airship: {
    cover: { x: 0, y: -36, width: 96, height: 36 },
    weakSpot: { x: 0, y: 0, width: 44, height: 28 },
  },
};

const shape: Shape = { x: 0, y: 0, width: 0, height: 0, angle: 0 };

/** The next call writes over the result. */
export function partOf(boss: Boss, part: 'cover' | 'weakSpot'): Shape {
  Object.assign(shape, PARTS[boss.kind][part]);
  shape.x += boss.x;
  shape.y += boss.y;
  return shape;
}
