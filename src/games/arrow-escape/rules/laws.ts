import type { BoardLaws } from '../../../board/rules/state.ts';
import { GONE, OPEN } from '../../../logic/marks.ts';
import { obstacleOf, ownersOf } from '../puzzle/lanes.ts';
import { puzzleSchema } from '../puzzle/schema.ts';
import type { Puzzle } from '../puzzle/types.ts';

const HEARTS = 3;

/** A move sends one arrow away: `[[arrow, GONE]]`. Only undo brings one back. */
export const laws: BoardLaws<Puzzle> = {
  version: 1,
  puzzleSchema,
  markCount: ({ arrows }) => arrows.length,
  isSound: (_, marks) => marks.every((mark) => mark <= GONE),
  judge(puzzle, marks, move, undoing) {
    if (move.length !== 1) return 'illegal';
    const [[arrow, mark]] = move;
    if (mark !== (undoing ? OPEN : GONE)) return 'illegal';
    return !undoing && obstacleOf(puzzle, ownersOf(puzzle, marks), arrow) ? 'blocked' : 'fine';
  },
  isSolved: (_, marks) => !marks.includes(OPEN),
  allowance: () => [0, 1],
  hearts: (mode) => (mode === 'relaxed' ? 0 : HEARTS),
};
