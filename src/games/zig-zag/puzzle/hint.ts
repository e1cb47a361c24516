import { pathHinter } from '../../../logic/deduction/hinter.ts';
import type { Hinter } from '../../../logic/marks.ts';
import { hintMessages as m } from '../messages/hints.ts';
import { findSolution, solve } from './solve.ts';
import { boardOf, TECHNIQUES } from './techniques.ts';
import type { Puzzle } from './types.ts';

export const hint: Hinter<Puzzle> = pathHinter({
  sentences: {
    bans: (params) => ({ 'out-of-order': m.outOfOrder, 'early-finish': m.earlyFinish(params) }),
    lookAhead: m.lookAhead,
  },
  boardOf,
  techniquesOf: () => TECHNIQUES,
  findSolution(puzzle) {
    const path = findSolution(puzzle);
    return path && [path];
  },
  solve(puzzle, lines) {
    const { count, solution } = solve(puzzle, lines);
    return { count, solution: solution && [solution] };
  },
});
