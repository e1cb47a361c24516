import type { Puzzle } from './types.ts';

const GRID = { width: 4, height: 4 };

/** The first levels introduce one idea each. */
export const TUTORIAL_LEVELS: Puzzle[] = [
  // The numbers lead the way, round the edge and inwards.
  { ...GRID, stops: [0, 3, 15, 12, 10, 4], walls: [] },
  // The short way from each number to the next leaves cells empty.
  { ...GRID, stops: [8, 5, 14, 6], walls: [] },
  // Walls do the work of numbers.
  {
    ...GRID,
    stops: [15, 7, 9],
    walls: [
      [1, 5],
      [10, 14],
    ],
  },
];
