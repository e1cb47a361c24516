import { cellAt, columnOf, type Grid, rowOf } from '../../logic/grid.ts';

/** Returns a function that numbers cells for another size of box, and leaves out those that fall off it. */
export const cellMover =
  (from: Grid, to: Grid) =>
  (cells: number[]): number[] =>
    cells.flatMap((cell) => cellAt(to, columnOf(from, cell), rowOf(from, cell)) ?? []);
