import { mix } from '../../../core/maths.ts';
import type { Random } from '../../../core/random.ts';
import type { GradeRange } from '../../../logic/difficulty.ts';
import { type SizeRange, specOf } from '../../../logic/levels.ts';
import type { Order } from '../../../logic/puzzle.ts';
import { Topology } from '../../../logic/topology.ts';
import { ClueTuner, LOOK_AHEAD_CHALLENGE } from './clue-tuner.ts';
import { Draft, withSortedWalls } from './draft.ts';
import { randomPath } from './random-path.ts';
import { TUTORIAL_LEVELS } from './tutorial-levels.ts';
import type { Puzzle } from './types.ts';

export const SIZES: SizeRange = { min: 4, max: 12 };
const UNGRADED = { curl: 0.3, longestLeg: 10 };

/** The `ClueTuner`'s effort past which it starts no new draft, and takes away no more clues. */
const EFFORT = { drafting: 100_000, removing: 150_000 };
const MOST_DRAFTS = 24;
/** A grade this near the target, as a ratio, ends the search. */
const LEEWAY = 1.1;

/** Fitted to measured grades: from a board that draws itself, to about the hardest that are drafted. */
export const gradesPerCell = (cells: number): GradeRange => [0.16, 0.7 + 0.075 * Math.sqrt(cells)];

/** The order must be valid. */
export function generate(order: Order): Puzzle {
  if ('level' in order && order.level <= TUTORIAL_LEVELS.length)
    return structuredClone(TUTORIAL_LEVELS[order.level - 1]);
  const { random, challenge, ...grid } = specOf(order, SIZES);
  const topology = new Topology(grid);
  const puzzle =
    challenge === undefined
      ? draftOf(topology, UNGRADED, random).prove()
      : graded(topology, random, challenge);
  return withSortedWalls(puzzle, topology);
}

const draftOf = (topology: Topology, { curl, longestLeg }: typeof UNGRADED, random: Random): Draft =>
  new Draft(topology, randomPath(topology, random, curl), longestLeg, random);

function graded(topology: Topology, random: Random, challenge: number): Puzzle {
  const cells = topology.area;
  const style = { curl: mix(0.4, 0.24, challenge), longestLeg: Math.round(mix(6, 13, challenge)) };
  const target = cells * mix(...gradesPerCell(cells), challenge);
  const fewClues = 2 + cells * mix(0.26, 0.16, challenge);
  const tuner = new ClueTuner(challenge, random);

  const attempt = (): { draft: Draft; grade: number; miss: number } => {
    const draft = draftOf(topology, style, random);
    const grade = tuner.addNeededWalls(draft);
    const clutter = Math.max(1, (draft.puzzle.stops.length + draft.puzzle.walls.length) / fewClues);
    return { draft, grade, miss: Math.max(grade / target, target / grade) * clutter * clutter };
  };
  let best = attempt();
  for (let i = 1; i < MOST_DRAFTS && best.miss > LEEWAY && tuner.effort < EFFORT.drafting; i++) {
    const next = attempt();
    if (next.miss < best.miss) best = next;
  }
  if (challenge < LOOK_AHEAD_CHALLENGE) return best.draft.puzzle;
  const ceiling = Math.max(best.grade, LEEWAY * target);
  return tuner.removeSpareClues(best.draft, best.grade, ceiling, EFFORT.removing).puzzle;
}
