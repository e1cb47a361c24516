/** Cells are numbered row by row. */
export interface Grid {
  width: number;
  height: number;
}

/** Clockwise from the right. A direction is an index into this, and adding 2 reverses it. */
export const DIRECTION_NAMES = ['right', 'down', 'left', 'up'];

/** No board is wider or higher than this. */
export const LARGEST_SIDE = 50;

export const cellCount = ({ width, height }: Grid): number => width * height;
export const columnOf = ({ width }: Grid, cell: number): number => cell % width;
export const rowOf = ({ width }: Grid, cell: number): number => Math.floor(cell / width);

export const cellAt = ({ width, height }: Grid, column: number, row: number): number | undefined =>
  column >= 0 && row >= 0 && column < width && row < height ? row * width + column : undefined;

export const areNeighbours = (grid: Grid, a: number, b: number): boolean =>
  Math.abs(columnOf(grid, a) - columnOf(grid, b)) + Math.abs(rowOf(grid, a) - rowOf(grid, b)) === 1;

/** Right, down, left and up, as far as they are on the board. */
export function neighboursOf(grid: Grid, cell: number): number[] {
  const column = columnOf(grid, cell);
  const row = rowOf(grid, cell);
  return [
    cellAt(grid, column + 1, row),
    cellAt(grid, column, row + 1),
    cellAt(grid, column - 1, row),
    cellAt(grid, column, row - 1),
  ].filter((neighbour) => neighbour !== undefined);
}
