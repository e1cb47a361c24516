// A spot is a cell's place in a grid 64 wide. A rim that nothing uses surrounds the board there, so that no
// step needs a bounds check, and a spot's row and column are a shift and a mask away.
import { LARGEST_SIDE } from '../../../../../logic/grid.ts';

export const STRIDE = 64;
export const AREA = STRIDE * (LARGEST_SIDE + 2);
/** By side: right, down, left, up. */
export const STEP = Int32Array.of(1, STRIDE, -1, -STRIDE);

export const spotOf = (width: number, cell: number): number =>
  (Math.floor(cell / width) + 1) * STRIDE + (cell % width) + 1;
export const cellOf = (width: number, spot: number): number => ((spot >> 6) - 1) * width + (spot & 63) - 1;

export const distance = (a: number, b: number): number =>
  Math.abs((a & 63) - (b & 63)) + Math.abs((a >> 6) - (b >> 6));
