import { DIRECTIONS } from '../../element/directions.ts';
import { cellAt, columnOf, rowOf } from '../../logic/grid.ts';
import { type Shape, stepInBox } from '../../logic/shape.ts';
import { DOWN_LEFT, HEXAGONS, LEFT, RIGHT, UP_RIGHT } from '../../logic/tiling.ts';

/** With W and S, these lie on the keyboard as a hexagon's sides do. The arrows keep to rows and columns. */
const HEXAGON_KEYS: Record<string, number> = { KeyQ: LEFT, KeyE: UP_RIGHT, KeyA: DOWN_LEFT, KeyD: RIGHT };

/** All six, clockwise from up, for a gamepad's stick. */
export const HEXAGON_STICK = ['KeyW', 'KeyE', 'KeyD', 'KeyS', 'KeyA', 'KeyQ'];

/** For a key that moves the cursor: where it leads from a cell, if anywhere. */
export function cursorMoveOf(shape: Shape, code: string): ((from: number) => number | undefined) | undefined {
  if (shape.grid === 'hex' && code in HEXAGON_KEYS)
    return (from) => stepInBox(shape, from, HEXAGONS.headings[HEXAGON_KEYS[code]]);
  const direction = DIRECTIONS[code];
  if (!direction) return undefined;
  const { width, height, wrap } = shape;
  return (from) => {
    const [column, row] = [columnOf(shape, from) + direction.x, rowOf(shape, from) + direction.y];
    return wrap
      ? cellAt(shape, (column + width) % width, (row + height) % height)
      : cellAt(shape, column, row);
  };
}
