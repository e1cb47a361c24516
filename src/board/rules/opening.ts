import type { Setup } from '../../core/game.ts';
import type { Grid } from '../../logic/grid.ts';
import type { BoardLaws, BoardState } from './state.ts';

export const openingState = <Puzzle extends Grid>(
  laws: BoardLaws<Puzzle>,
  puzzle: Puzzle,
  setup: Setup,
): BoardState<Puzzle> => ({
  puzzle,
  generated: setup.puzzle === undefined,
  marks: Array.from({ length: laws.markCount(puzzle) }, () => 0),
  past: [],
  future: [],
  moves: 0,
  hints: 0,
  mistakes: 0,
  hearts: laws.hearts?.(setup.mode) ?? 0,
  solved: false,
});
