import { pick, type Random } from '../../../core/random.ts';
import { cellsOfEdge, edgeBetween, type Grid, neighboursOf } from '../../../logic/grid.ts';
import { climb } from '../../../logic/ladder/climb.ts';
import { boardOf, LADDER } from './deductions.ts';
import { windingPath } from './path.ts';
import type { Puzzle } from './types.ts';

/** Puts a stop every `gap` cells of a random path, and walls wherever the ladder is stuck. */
export function draft({ width, height }: Grid, random: Random, gap: number): Puzzle {
  const path = windingPath({ width, height }, random);
  const stops = path.filter((_, at) => at % gap === 0 || at === path.length - 1);
  const puzzle: Puzzle = { width, height, stops, walls: [] };
  const board = boardOf(puzzle);
  while (!climb(board, LADDER).finished) {
    const unused = path.flatMap((cell, at) =>
      neighboursOf(puzzle, cell)
        .filter((next) => board.open[cell] & board.wayBetween(cell, next))
        .filter((next) => next !== path[at - 1] && next !== path[at + 1])
        .map((next) => edgeBetween(puzzle, cell, next)),
    );
    const [cell, next] = cellsOfEdge(puzzle, pick(random, unused));
    puzzle.walls.push([cell, next]);
    board.cross(cell, board.wayBetween(cell, next));
  }
  return puzzle;
}
