import { type Course, numbering } from '../../../board/paths/course.ts';
import { pathLaws } from '../../../board/paths/laws.ts';
import { type Puzzle, puzzleSchema } from '../puzzle/types.ts';

export const courseOf = (puzzle: Puzzle): Course => ({
  width: puzzle.width,
  height: puzzle.height,
  numbers: numbering(puzzle, puzzle.pairs),
  ends: new Set(puzzle.pairs.flat()),
  walls: new Set(),
  fill: puzzle.fill,
  fault: ([first, second = first]) =>
    first === second ? undefined : `${first} joins the other ${first}, not ${second}.`,
});

export const laws = pathLaws(1, puzzleSchema, courseOf);
