import type { PathGrid } from '../../../board/paths/path-grid.ts';
import { pathRules } from '../../../board/paths/rules.ts';
import { boardGame } from '../../../board/rules/game.ts';
import type { Message } from '../../../core/catalogue.ts';
import { numbering } from '../../../logic/shape.ts';
import { Topology } from '../../../logic/topology.ts';
import { playMessages as m } from '../messages/play.ts';
import { type Puzzle, puzzleSchema } from '../puzzle/types.ts';
import { info } from './info.ts';

/** A fragment may be drawn from either end, so its stops may count up or down. */
function fault(stops: number[]): Message | undefined {
  const direction = Math.sign(stops[1] - stops[0]);
  const wrong = stops.findIndex((stop, index) => index > 0 && stop !== stops[index - 1] + direction);
  return wrong < 0 ? undefined : m.wrongStop({ expected: stops[wrong - 1] + direction, found: stops[wrong] });
}

export const pathGridOf = (puzzle: Puzzle): PathGrid => ({
  ...puzzle,
  topology: new Topology(puzzle),
  numbers: numbering(puzzle, puzzle.stops),
  ends: new Set([puzzle.stops[0], puzzle.stops.at(-1)!]),
  fill: true,
  fault,
});

export const puzzleRules = pathRules(1, puzzleSchema, pathGridOf);

export const game = boardGame(info, puzzleRules);
