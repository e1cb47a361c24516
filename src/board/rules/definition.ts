import type { GameDefinition } from '../../core/game.ts';
import type { Grid } from '../../logic/grid.ts';
import type { PuzzleKit } from '../../logic/puzzle.ts';
import { choosePuzzle } from './choose-puzzle.ts';
import { type BoardGame, initialState } from './game.ts';
import type { BoardEvent, BoardInput, BoardState, PuzzleRules } from './state.ts';

/** The whole definition, generator included. An element generates in its worker instead. */
export const boardDefinition = <Puzzle extends Grid>(
  game: BoardGame<Puzzle>,
  rules: PuzzleRules<Puzzle>,
  kit: PuzzleKit<Puzzle, unknown>,
): GameDefinition<BoardState<Puzzle>, BoardInput, BoardEvent> => ({
  ...game,
  rules: {
    ...game.rules,
    create: (origin) =>
      initialState(rules, (origin.board as Puzzle) ?? choosePuzzle(kit, origin), origin.setup),
  },
});
