import { pathHinter } from '../../../logic/ladder/hinter.ts';
import type { Hinter } from '../../../logic/marks.ts';
import { boardOf, LADDER } from './deductions.ts';
import { solve } from './solve.ts';
import type { Puzzle } from './types.ts';

export const hint: Hinter<Puzzle> = pathHinter({
  boardOf,
  ladderOf: () => LADDER,
  solve(puzzle, lines) {
    const { count, solution } = solve(puzzle, lines);
    return { count, solution: solution && [solution] };
  },
});
