import { clamp } from '../core/maths.ts';
import { FIRST_PACK } from './packs.ts';
import { DIFFICULTIES, type Difficulty } from './puzzle.ts';
import type { Shape } from './shape.ts';

/** The grades that a generator aims for at Easy and at Expert. */
export type GradeRange = [easy: number, expert: number];

/** The difficulty whose target is nearest. */
export function difficultyAt(grade: number, [easy, expert]: GradeRange): Difficulty {
  const share = expert > easy ? clamp((grade - easy) / (expert - easy), 0, 1) : 0;
  return DIFFICULTIES[Math.round(share * (DIFFICULTIES.length - 1))];
}

/** The pack that a path board is most like. Walls are left out, since a plain Zig Zag board has them too. */
export function packLike({ grid, wrap, bridges, holes }: Shape): string {
  if (grid) return 'hexes';
  if (wrap) return 'warps';
  if (bridges?.length) return 'bridges';
  return holes?.length ? 'shapes' : FIRST_PACK;
}
