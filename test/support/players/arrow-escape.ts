import type { Locator } from 'playwright-core';
import { headOf, obstacleOf, ownersOf } from '../../../src/games/arrow-escape/puzzle/lanes.ts';
import type { Puzzle } from '../../../src/games/arrow-escape/puzzle/types.ts';
import { boardStateOf, centreOf } from '../board.ts';
import { type Hand, tap } from '../gestures.ts';

/** Its cells are large enough that a tap does not zoom first. */
export const unhurried = 'size="5"';

/** The heads of the arrows that are left. */
export async function findHeads(game: Locator): Promise<{ free: number[]; blocked: number[] }> {
  const state = await boardStateOf(game);
  const puzzle = state.puzzle as Puzzle;
  const owners = ownersOf(puzzle, state.marks);
  const heads = { free: [] as number[], blocked: [] as number[] };
  for (const [index, arrow] of puzzle.arrows.entries())
    if (!state.marks[index])
      heads[obstacleOf(puzzle, owners, index) ? 'blocked' : 'free'].push(headOf(arrow));
  return heads;
}

export async function move(game: Locator, hand: Hand): Promise<void> {
  const { free } = await findHeads(game);
  await tap(hand, await centreOf(game, free[0]));
}

/** The board's cells must be large enough for `hand` without zooming. */
export async function win(game: Locator, hand: Hand): Promise<void> {
  const { marks } = await boardStateOf(game);
  for (const gone of marks) if (!gone) await move(game, hand);
}
