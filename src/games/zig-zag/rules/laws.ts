import { type Course, numbering } from '../../../board/paths/course.ts';
import { pathLaws } from '../../../board/paths/laws.ts';
import { edgeBetween } from '../../../logic/grid.ts';
import { type Puzzle, puzzleSchema } from '../puzzle/types.ts';

/** A fragment may be drawn from either end, so its stops may count up or down. */
function fault(stops: number[]): string | undefined {
  const direction = Math.sign(stops[1] - stops[0]);
  const wrong = stops.findIndex((stop, index) => index > 0 && stop !== stops[index - 1] + direction);
  return wrong < 0 ? undefined : `Stop ${stops[wrong - 1] + direction} comes next, not ${stops[wrong]}.`;
}

export const courseOf = (puzzle: Puzzle): Course => ({
  width: puzzle.width,
  height: puzzle.height,
  numbers: numbering(
    puzzle,
    puzzle.stops.map((cell) => [cell]),
  ),
  ends: new Set([puzzle.stops[0], puzzle.stops.at(-1)!]),
  walls: new Set(puzzle.walls.map(([a, b]) => edgeBetween(puzzle, a, b))),
  fill: true,
  fault,
});

export const laws = pathLaws(1, puzzleSchema, courseOf);
