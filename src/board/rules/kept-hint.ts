import type { Grid } from '../../logic/grid.ts';
import { CROSS, LINE, type Move, moveBetween, OPEN } from '../../logic/marks.ts';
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

/** The rest of the kept hint's move. It also takes back any line drawn since that is in its way. */
export function moveToFollow<Puzzle extends Grid>(
  rules: PuzzleRules<Puzzle>,
  state: BoardState<Puzzle>,
): Move {
  const { puzzle, marks, hint } = state;
  const left = new Map(unfollowed(rules, state));
  const target = marks.map((mark, index) => left.get(index) ?? mark);
  if (rules.isValid(puzzle, target)) return [...left];
  const hinted = new Map(hint!.move);
  const since = marks.flatMap((mark, index) =>
    mark === LINE && hint!.marks[index] !== LINE && hinted.get(index) !== LINE ? [index] : [],
  );
  for (const index of since) if (!left.has(index)) target[index] = OPEN;
  for (const index of since)
    if (!left.has(index) && rules.isValid(puzzle, target.with(index, LINE))) target[index] = LINE;
  return moveBetween(marks, target);
}
