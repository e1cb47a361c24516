// A pack's board starts from an outline or a gated rim. Each clue is then tried once, and dropped if the level's
// deductions finish without it.
import { mix } from '../../../../core/maths.ts';
import { cellCount } from '../../../../logic/grid.ts';
import { type PackSpec, packSpecOf } from '../../../../logic/pack-levels.ts';
import type { Order } from '../../../../logic/puzzle.ts';
import { Topology } from '../../../../logic/topology.ts';
import { ClueTuner } from '../clue-tuner.ts';
import { Draft, withSortedWalls } from '../draft.ts';
import { growPath, randomPath } from '../random-path.ts';
import type { Puzzle } from '../types.ts';
import { type Kind, KINDS } from './kinds.ts';
import { LESSONS } from './lessons.ts';

/** The `ClueTuner`'s effort past which it starts no new draft: with a fair board in hand, and without. */
const EFFORT = { usual: 65_000, most: 140_000 };
/** A fair board's grade is this near the target, as a ratio. */
const FAIR = 1.35;
const MOST_DRAFTS = 48;
/** Some shapes force nearly any path, so each gets only this many. */
const PATHS_PER_SHAPE = 12;
/** A grade this near the target, as a ratio, ends the search. */
const LEEWAY = 1.15;
/** A board with more clues than this for each cell counts as further from the target. */
const FEW_CLUES = 0.26;

/** The order must be valid, and name a pack. */
export function generatePack(order: Order): Puzzle {
  const kind = KINDS[order.pack!];
  const lesson = 'level' in order && LESSONS[order.pack!].at(order.level - 1);
  return withSortedWalls(lesson ? structuredClone(lesson) : graded(kind, packSpecOf(order, kind.boxes)));
}

/** Taking away every spare clue is most of the work, so it is done only for drafts that promise the right grade. */
function graded(kind: Kind, spec: PackSpec): Puzzle {
  const tuner = new ClueTuner(spec.challenge, spec.random);
  // From the box, as the holes that a shape happens to have must not break the climb.
  const target = cellCount(spec) * mix(...kind.grade, spec.challenge);
  const miss = (grade: number): number => Math.max(grade / target, target / grade);
  const finish = (draft: Draft, draftGrade: number): { puzzle: Puzzle; miss: number } => {
    const { puzzle, grade } = tuner.removeSpareClues(draft, draftGrade);
    const clues = puzzle.stops.length + puzzle.walls.length - draft.shapeWallCount;
    return { puzzle, miss: miss(grade) * Math.max(1, clues / (FEW_CLUES * draft.path.length)) };
  };

  let best: ReturnType<typeof finish> | undefined;
  let nearestOther: { draft: Draft; grade: number } | undefined;
  const drafts = draftsOf(kind, spec);
  for (let count = 0; count < MOST_DRAFTS && tuner.effort < EFFORT.most; count++) {
    if (best && best.miss <= (tuner.effort < EFFORT.usual ? LEEWAY : FAIR)) break;
    const draft = drafts.next().value;
    const grade = tuner.addNeededWalls(draft);
    if (grade * kind.likelyRise >= target && grade <= LEEWAY * target) {
      const next = finish(draft, grade);
      if (!best || next.miss < best.miss) best = next;
    } else if (!nearestOther || miss(grade) < miss(nearestOther.grade)) nearestOther = { draft, grade };
  }
  return (best ?? finish(nearestOther!.draft, nearestOther!.grade)).puzzle;
}

function* draftsOf(kind: Kind, { random, challenge, ...box }: PackSpec): Generator<Draft, never> {
  for (;;) {
    const shape = kind.shapeOf(box, challenge, random);
    const topology = new Topology(shape);
    const first = growPath(topology, random);
    if (!first) continue;
    for (let count = 0; count < PATHS_PER_SHAPE; count++) {
      const path = randomPath(topology, random, mix(...kind.curl, challenge), first);
      if (kind.suits?.(shape, path) ?? true) yield new Draft(topology, path, kind.longestLeg, random);
    }
  }
}
