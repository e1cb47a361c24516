import { type Grid, neighboursOf } from '../../../../logic/grid.ts';
import type { Arrow } from '../../puzzle/types.ts';

/** Indices into a palette's paths. Red is left to mean a bump, and yellow a hint. */
const HUES = [1, 5, 2, 4, 6, 7, 10];

/** Returns a function that gives each arrow in turn a hue, unlike its neighbours' while one is left. */
export function hueChooser(grid: Grid): (arrow: Arrow, index: number) => number {
  const painted: number[] = [];
  return (arrow, index) => {
    const taken = arrow.flatMap((cell) => neighboursOf(grid, cell).map((next) => painted[next]));
    const spare = HUES.filter((hue) => !taken.includes(hue));
    const hue = spare[index % spare.length] ?? HUES[0];
    for (const cell of arrow) painted[cell] = hue;
    return hue;
  };
}
