import { difficultyAt } from '../../../logic/difficulty.ts';
import type { Difficulty } from '../../../logic/puzzle.ts';
import { baseKit } from './base-kit.ts';
import { gradesPerCell } from './generate.ts';
import type { Puzzle } from './types.ts';

/** Among generated boards whose arrows cover as many cells. Throws if it cannot be cleared. */
export function difficultyOf(puzzle: Puzzle): Difficulty {
  const grade = baseKit.grade(puzzle);
  const cells = puzzle.arrows.flat().length;
  return difficultyAt(grade / cells, gradesPerCell(cells));
}
