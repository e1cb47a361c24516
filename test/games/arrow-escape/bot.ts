import type { Locator } from 'playwright-core';
import { hint } from '../../../src/games/arrow-escape/puzzle/hint.ts';
import { arrowEscape } from '../../../src/games/arrow-escape/puzzle/kit.ts';
import { headOf, obstacleOf, ownersOf } from '../../../src/games/arrow-escape/puzzle/lanes.ts';
import type { Puzzle } from '../../../src/games/arrow-escape/puzzle/types.ts';
import { definition } from '../../../src/games/arrow-escape/rules/definition.ts';
import { boardStateOf, centreOf } from '../../support/board.ts';
import type { Bot } from '../../support/bot.ts';
import { fixture } from '../../support/fixtures.ts';
import { type Hand, tap } from '../../support/gestures.ts';
import { logicBot, spellingsOf } from '../../support/logic-bots.ts';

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

export const bot: Bot = {
  ...logicBot(definition, hint, 20),
  move,
  win,
  // Cells this large need no zoom before a tap.
  calmAttributes: 'size="5"',
  puzzleText: { ...arrowEscape, samples: spellingsOf(fixture('arrow-escape.puzzle-1.txt')) },
};
