import type { PathGrid } from '../../../board/paths/path-grid.ts';
import { pathRules } from '../../../board/paths/rules.ts';
import { boardGame } from '../../../board/rules/game.ts';
import { numbering } from '../../../logic/shape.ts';
import { Topology } from '../../../logic/topology.ts';
import { playMessages as m } from '../messages/play.ts';
import { type Puzzle, puzzleSchema } from '../puzzle/types.ts';
import { info } from './info.ts';

export const pathGridOf = (puzzle: Puzzle): PathGrid => ({
  ...puzzle,
  topology: new Topology(puzzle),
  numbers: numbering(puzzle, puzzle.pairs, puzzle.labels),
  ends: new Set(puzzle.pairs.flat()),
  fault: ([number, found = number]) => (number === found ? undefined : m.wrongNumber({ number, found })),
});

export const puzzleRules = pathRules(1, puzzleSchema, pathGridOf);

export const game = boardGame(info, puzzleRules);
