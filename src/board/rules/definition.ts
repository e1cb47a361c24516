import type { GameDefinition } from '../../core/game.ts';
import type { Grid } from '../../logic/grid.ts';
import type { PuzzleKit } from '../../logic/puzzle.ts';
import { parseSolvable } from './parse-solvable.ts';
import type { BoardGame } from './game.ts';
import { type Deal, initialState } from './initial-state.ts';
import { orderOf } from './orders.ts';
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
    create(origin) {
      const order = orderOf(game, origin);
      const deal = (): Deal<Puzzle> => {
        if (!order) return parseSolvable(kit, origin.setup.puzzle!);
        return Array.isArray(order) ? order.map((each) => kit.generate(each)) : kit.generate(order);
      };
      return initialState(rules, (origin.board as Deal<Puzzle>) ?? deal(), origin.setup);
    },
  },
});
