// A pack's board gets its outline, bridges, gates and walls first, then its paths. It is kept if two paths cross
// each bridge and the paths take the gates, and loses every wall that the proof can spare. Failed proofs make
// later paths straighter, and the best board so far is varied towards the target grade.
import { mix } from '../../../../core/maths.ts';
import { pick } from '../../../../core/random.ts';
import { deduceAll } from '../../../../logic/deduction/deduce.ts';
import { cellCount } from '../../../../logic/grid.ts';
import { type PackSpec, packSpecOf } from '../../../../logic/pack-levels.ts';
import type { Order } from '../../../../logic/puzzle.ts';
import { boardOf, techniquesOf } from '../techniques.ts';
import type { Puzzle } from '../types.ts';
import { type Draft, Drafter } from './drafter.ts';
import { type Kind, KINDS } from './kinds.ts';
import { LESSONS } from './lessons.ts';

/**
 * In the `Drafter`'s effort: when it turns from new boards to varying a fair one, and when the search ends, with a
 * fair board in hand and with any.
 */
const EFFORT = { onNew: 5000, usual: 13_000, most: 21_000 };
/** A fair board's grade is this near the target, as a ratio. */
const FAIR = 1.45;
/** What grading costs, for each point of the grade. */
const GRADE_EFFORT = 6;
/** A grade this near the target, as a ratio, ends the search. */
const LEEWAY = 1.1;

/** The order must be valid, and name a pack. */
export function generatePack(order: Order): Puzzle {
  const kind = KINDS[order.pack!];
  const lesson = 'level' in order && LESSONS[order.pack!].at(order.level - 1);
  return lesson ? structuredClone(lesson) : graded(kind, packSpecOf(order, kind.boxes));
}

function graded({ mixes, grade: grades }: Kind, spec: PackSpec): Puzzle {
  const suited = mixes.filter(({ from = 0, to = 1 }) => from <= spec.challenge && spec.challenge <= to);
  const drafter = new Drafter(pick(spec.random, suited).features, spec);
  const drafts = drafter.drafts();
  // From the box, as the holes that a shape happens to have must not break the climb.
  const target = cellCount(spec) * mix(...grades, spec.challenge);
  let best: { draft: Draft; miss: number } | undefined;
  while (!best || (best.miss > LEEWAY && drafter.effort < (best.miss <= FAIR ? EFFORT.usual : EFFORT.most))) {
    const varies: boolean = !!best && drafter.effort >= (best.miss <= FAIR ? EFFORT.onNew : EFFORT.usual);
    const draft: Draft | undefined = varies ? drafter.vary(best!.draft) : drafts.next().value;
    if (!draft) continue;
    const { grade, finished } = deduceAll(boardOf(draft.puzzle), techniquesOf(true));
    drafter.effort += GRADE_EFFORT * grade;
    drafter.steer(finished && grade < target);
    const miss = Math.max(grade / target, target / grade);
    if (finished && (!best || miss < best.miss)) best = { draft, miss };
  }
  return best.draft.puzzle;
}
