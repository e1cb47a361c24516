import { centreOf, type Shape } from '../../../logic/shape.ts';
import type { Batch } from '../../../render/batch.ts';

/** The kind of sprite that `paths/art/shapes/hexagons.ts` paints. */
export const HEXAGON = 2;
/** From side to side. */
export const TILE = 0.944;

/** A cell's square or hexagon, `side` across. Chain `tint`, and `outline` for its edge alone. */
export function cellShape(batch: Batch, shape: Shape, cell: number, side = TILE): Batch {
  const { x, y } = centreOf(shape, cell);
  const sprite = shape.grid
    ? batch.sprite(HEXAGON, x, y, 0.58 * side, side / 2)
    : batch.box(x, y, side, side);
  return sprite.round(0.14 * side);
}
