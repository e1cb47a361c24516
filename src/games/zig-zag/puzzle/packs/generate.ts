import { mix } from '../../../../core/maths.ts';
import type { Random } from '../../../../core/random.ts';
import type { Grid } from '../../../../logic/grid.ts';
import { packSpecOf } from '../../../../logic/pack-levels.ts';
import type { Order } from '../../../../logic/puzzle.ts';
import type { Shape } from '../../../../logic/shape.ts';
import { ClueTuner } from '../clue-tuner.ts';
import { Draft, withSortedWalls } from '../draft.ts';
import { growPath, randomPath } from '../random-path.ts';
import type { Puzzle, Solution } from '../types.ts';
import { type Kind, KINDS } from './kinds.ts';
import { LESSONS } from './lessons.ts';

const LONGEST_LEG = 13;
/** A shape that gives no suitable path in this many shuffles is given up. */
const MOST_SHUFFLES = 20;

/** The order must be valid, and name a pack. */
export function generatePack(order: Order): Puzzle {
  const lesson = 'level' in order && LESSONS[order.pack!][order.level - 1];
  if (lesson) return withSortedWalls(structuredClone(lesson));
  const kind = KINDS[order.pack!];
  const { random, challenge, ...box } = packSpecOf(order, kind.boxes);
  const tuner = new ClueTuner(challenge, random);
  const { shape, path } = shapeWithPath(kind, box, challenge, random);
  const draft = new Draft(shape, path, LONGEST_LEG, random);
  tuner.addNeededWalls(draft);
  const puzzle = tuner.removeSpareClues(draft);
  return withSortedWalls(puzzle);
}

function shapeWithPath(
  kind: Kind,
  box: Grid,
  challenge: number,
  random: Random,
): { shape: Shape; path: Solution } {
  for (;;) {
    const shape = kind.shapeOf(box, challenge, random);
    let path = growPath(shape, random);
    for (let shuffles = 0; path && shuffles < MOST_SHUFFLES; shuffles++) {
      path = randomPath(shape, random, mix(...kind.curl, challenge), path);
      if (kind.suits?.(shape, path) ?? true) return { shape, path };
    }
  }
}
