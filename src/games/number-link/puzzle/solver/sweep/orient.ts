import { cellCount, columnOf, rowOf } from '../../../../../logic/grid.ts';
import { reset, shapesAt } from './propagation.ts';
import { spotOf } from './spots.ts';
import type { Puzzle } from '../../types.ts';

export interface Oriented {
  board: Puzzle;
  /** Where a cell of the puzzle lies on the oriented board. */
  place: (cell: number) => number;
}

/**
 * A search sweeps downwards, and is several times quicker if it starts where the choices are fewest and has
 * short rows. This turns that side of the board to the top.
 */
export function orientForSweep(puzzle: Puzzle): Oriented {
  const { width, height } = puzzle;
  reset(puzzle, 'taut', false);
  let [rightward, downward] = [0, 0];
  for (let cell = 0; cell < cellCount(puzzle); cell++) {
    let choices = 0;
    for (let shapes = shapesAt(spotOf(width, cell)); shapes; shapes &= shapes - 1) choices++;
    rightward += choices * (2 * columnOf(puzzle, cell) - width + 1);
    downward += choices * (2 * rowOf(puzzle, cell) - height + 1);
  }
  const sideways = width === height ? Math.abs(rightward) > Math.abs(downward) : width > height;
  return orient(puzzle, sideways, (sideways ? rightward : downward) < 0);
}

/** Brings the top, the bottom, the left or the right side to the top. */
export function orient(puzzle: Puzzle, sideways: boolean, flipped: boolean): Oriented {
  const { width, height, pairs, fill, holes, walls } = puzzle;
  const [across, down] = sideways ? [height, width] : [width, height];
  const place = (cell: number): number => {
    const [column, row] = [columnOf(puzzle, cell), rowOf(puzzle, cell)];
    const depth = sideways ? column : row;
    return (flipped ? down - 1 - depth : depth) * across + (sideways ? row : column);
  };
  const placeBoth = ([a, b]: [number, number]): [number, number] => [place(a), place(b)];
  const obstacles = { holes: holes?.map(place), walls: walls?.map(placeBoth) };
  return { board: { width: across, height: down, pairs: pairs.map(placeBoth), fill, ...obstacles }, place };
}
