import { difficultyAt, packLike } from '../../../logic/difficulty.ts';
import { cellCount } from '../../../logic/grid.ts';
import { FIRST_PACK } from '../../../logic/packs.ts';
import type { Difficulty } from '../../../logic/puzzle.ts';
import { baseKit } from './base-kit.ts';
import { gradeRange } from './generate.ts';
import { KINDS } from './packs/kinds.ts';
import type { Puzzle } from './types.ts';

/** Among generated boards of its size and kind. */
export function difficultyOf(puzzle: Puzzle): Difficulty {
  const grade = baseKit.grade(puzzle);
  const cells = cellCount(puzzle);
  const pack = packLike(puzzle);
  const kind = KINDS[pack === FIRST_PACK && puzzle.walls?.length ? 'walls' : pack];
  return kind ? difficultyAt(grade / cells, kind.grade) : difficultyAt(grade, gradeRange(cells));
}
