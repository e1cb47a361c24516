import type { Grid } from '../../logic/grid.ts';
import { CROSS, type Move, OPEN } from '../../logic/marks.ts';
import type { BoardState, PuzzleRules } from './state.ts';

/** The part of the kept hint's move that the player has still to make. */
export function unfollowed<Puzzle extends Grid>(
  rules: PuzzleRules<Puzzle>,
  { puzzle, marks, hint }: BoardState<Puzzle>,
): Move {
  if (!hint) return [];
  return hint.move.filter(([index, mark]) => {
    if (mark === OPEN) return marks[index] === hint.marks[index];
    return marks[index] !== mark && !(mark === CROSS && rules.isRuledOut?.(puzzle, marks, index));
  });
}
