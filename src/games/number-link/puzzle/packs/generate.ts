import { mix } from '../../../../core/maths.ts';
import { pick } from '../../../../core/random.ts';
import { deduceAll } from '../../../../logic/deduction/deduce.ts';
import { cellCount } from '../../../../logic/grid.ts';
import { type PackSpec, packSpecOf } from '../../../../logic/pack-levels.ts';
import type { Order } from '../../../../logic/puzzle.ts';
import { boardOf, techniquesOf } from '../techniques.ts';
import type { Puzzle } from '../types.ts';
import { Drafter } from './drafter.ts';
import { type Kind, KINDS } from './kinds.ts';

/** With a board in hand, the search ends after this many covers and proofs, times their cells. */
const EFFORT = 15_000;
/** Grading a board of this grade takes as long as one cover. */
const GRADE_PER_COVER = 15;
/** A grade this near the target, as a ratio, ends the search. */
const LEEWAY = 1.1;

/** The order must be valid, and name a pack. */
export function generatePack(order: Order): Puzzle {
  const kind = KINDS[order.pack!];
  return graded(kind, packSpecOf(order, kind.boxes));
}

function graded({ mixes, grade: grades }: Kind, spec: PackSpec): Puzzle {
  const drafter = new Drafter(pick(spec.random, mixes), spec);
  const boards = drafter.boards();
  // From the box, as the holes that a shape happens to have must not break the climb.
  const target = cellCount(spec) * mix(...grades, spec.challenge);
  let best: { puzzle: Puzzle; miss: number } | undefined;
  while (!best || (best.miss > LEEWAY && drafter.effort * cellCount(spec) < EFFORT)) {
    const puzzle = boards.next().value;
    if (!puzzle) continue;
    const { grade, finished } = deduceAll(boardOf(puzzle), techniquesOf(true));
    drafter.effort += grade / GRADE_PER_COVER;
    const miss = Math.max(grade / target, target / grade);
    if (finished && (!best || miss < best.miss)) best = { puzzle, miss };
  }
  return best.puzzle;
}
