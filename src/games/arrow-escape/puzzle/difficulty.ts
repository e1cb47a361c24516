import { difficultyAt, type GradeRange } from '../../../logic/difficulty.ts';
import type { Difficulty } from '../../../logic/puzzle.ts';
import { baseKit } from './base-kit.ts';
import { gradesPerCell } from './generate.ts';
import { hasPieces, hasSwitches } from './pieces.ts';
import { type Puzzle, SIZES } from './types.ts';

/** For each cell and each unit of a board's side. Fitted to measured grades. */
const PACK_GRADES: Record<string, GradeRange> = {
  mirrors: [0.14, 0.25],
  locks: [0.11, 0.19],
  switches: [0.11, 0.24],
};

const packLike = (puzzle: Puzzle): string =>
  hasSwitches(puzzle) ? 'switches' : puzzle.mirrors?.length ? 'mirrors' : 'locks';

/** Among generated boards of its kind whose arrows cover as many cells. Throws if it cannot be cleared. */
export function difficultyOf(puzzle: Puzzle): Difficulty {
  const grade = baseKit.grade(puzzle);
  const cells = Math.max(SIZES.min * SIZES.min, puzzle.arrows.flat().length);
  return hasPieces(puzzle)
    ? difficultyAt(grade / cells / Math.sqrt(cells), PACK_GRADES[packLike(puzzle)])
    : difficultyAt(grade / cells, gradesPerCell(cells));
}
