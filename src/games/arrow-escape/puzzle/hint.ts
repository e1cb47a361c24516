import { PuzzleError } from '../../../logic/errors.ts';
import { DIRECTION_NAMES } from '../../../logic/grid.ts';
import { GONE, type Hinter } from '../../../logic/marks.ts';
import { errorMessages } from '../messages/errors.ts';
import { hintMessages as m } from '../messages/hints.ts';
import { Clearing } from './clearing.ts';
import { easiestFreeArrow, type Rule, ruleOf } from './grade.ts';
import { headingOf, headOf, laneOf } from './lanes.ts';
import type { Puzzle } from './types.ts';

const SENTENCES: Record<Rule, typeof m.longLane> = {
  'at-the-edge': m.atTheEdge,
  'open-lane': m.openLane,
  'way-cleared': m.wayCleared,
  'long-lane': m.longLane,
};

/** No move can spoil a board, so there is never a mistake to point out. */
export const hint: Hinter<Puzzle> = (puzzle, marks) => {
  const free = easiestFreeArrow(new Clearing(puzzle, marks));
  if (!free) throw new PuzzleError(errorMessages.stuck);
  const arrow = puzzle.arrows[free.arrow];
  const rule = ruleOf(free);
  return {
    rule,
    sentence: SENTENCES[rule]({ direction: DIRECTION_NAMES[headingOf(puzzle, arrow)], cells: free.reach }),
    focus: headOf(arrow),
    cells: laneOf(puzzle, arrow),
    move: [[free.arrow, GONE]],
  };
};
