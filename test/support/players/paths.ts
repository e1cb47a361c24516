import type { Locator } from 'playwright-core';
import { edgeBetween } from '../../../src/logic/grid.ts';
import { LINE } from '../../../src/logic/marks.ts';
import { boardStateOf, centreOf } from '../board.ts';
import { cornersOf } from '../corners.ts';
import { drag, type Hand } from '../gestures.ts';

/** Drags along some cells as fast as can be: one event for each straight run. */
export async function draw(game: Locator, hand: Hand, cells: number[]): Promise<void> {
  await drag(hand, await Promise.all(cornersOf(cells).map((cell) => centreOf(game, cell))), 1);
}

type Play = (game: Locator, hand: Hand) => Promise<void>;

/** Plays a path game, given the paths that solve its board. */
export function pathPlayer<Puzzle>(pathsOf: (puzzle: Puzzle) => number[][]): { move: Play; win: Play } {
  return {
    /** Draws the first step of the solution, or takes it back. */
    async move(game, hand) {
      const { puzzle, marks } = await boardStateOf(game);
      const [[first, second]] = pathsOf(puzzle as Puzzle);
      const drawn = marks[edgeBetween(puzzle, first, second)] === LINE;
      await draw(game, hand, drawn ? [second, first] : [first, second]);
    },
    async win(game, hand) {
      const { puzzle } = await boardStateOf(game);
      for (const cells of pathsOf(puzzle as Puzzle)) await draw(game, hand, cells);
    },
  };
}
