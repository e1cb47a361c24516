import { difficultyAt, packLike } from '../../../logic/difficulty.ts';
import { cellCount } from '../../../logic/grid.ts';
import type { Difficulty } from '../../../logic/puzzle.ts';
import { baseKit } from './base-kit.ts';
import { gradesPerCell } from './generate.ts';
import { KINDS } from './packs/kinds.ts';
import type { Puzzle } from './types.ts';

/** Among generated boards of its size and kind. */
export function difficultyOf(puzzle: Puzzle): Difficulty {
  const grade = baseKit.grade(puzzle);
  const cells = cellCount(puzzle);
  return difficultyAt(grade / cells, KINDS[packLike(puzzle)]?.grade ?? gradesPerCell(cells));
}
