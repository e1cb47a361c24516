import { type Random, shuffle } from '../core/random.ts';
import type { Grid } from './grid.ts';

export type Wall = [number, number];

/** The walls that close a wrapping board's rim, but for the gates at both ends of these rows and columns. */
export function rimWalls({ width, height }: Grid, rows: number[], columns: number[]): Wall[] {
  const closed = (count: number, open: number[]): number[] =>
    [...Array(count).keys()].filter((line) => !open.includes(line));
  return [
    ...closed(height, rows).map((row): Wall => [(row + 1) * width - 1, row * width]),
    ...closed(width, columns).map((column): Wall => [(height - 1) * width + column, column]),
  ];
}

/** A rim with about this share of it open, and at least one gate. The gates lie symmetrically. */
export function randomRim(grid: Grid, openShare: number, random: Random): Wall[] {
  const [rows, columns]: number[][] = [[], []];
  const pairsIn = (count: number, open: number[]): { open: number[]; lines: number[] }[] =>
    Array.from({ length: Math.ceil(count / 2) }, (_, line) => ({
      open,
      lines: [...new Set([line, count - 1 - line])],
    }));
  const pairs = shuffle(random, [...pairsIn(grid.height, rows), ...pairsIn(grid.width, columns)]);
  // A gate in a corner is easily overlooked, so those open last.
  pairs.sort((a, b) => Number(a.lines[0] === 0) - Number(b.lines[0] === 0));
  for (const { open, lines } of pairs) {
    open.push(...lines);
    if (rows.length + columns.length >= openShare * (grid.width + grid.height)) break;
  }
  return rimWalls(grid, rows, columns);
}
