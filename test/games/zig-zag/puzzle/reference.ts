import assert from 'node:assert/strict';
import { below, type Random, shuffle } from '../../../../src/core/random.ts';
import { boardOf } from '../../../../src/games/zig-zag/puzzle/techniques.ts';
import { hint } from '../../../../src/games/zig-zag/puzzle/hint.ts';
import { zigZag } from '../../../../src/games/zig-zag/puzzle/kit.ts';
import { randomPath } from '../../../../src/games/zig-zag/puzzle/random-path.ts';
import type { Puzzle, Solution } from '../../../../src/games/zig-zag/puzzle/types.ts';
import type { Shape } from '../../../../src/logic/shape.ts';
import { Topology } from '../../../../src/logic/topology.ts';
import { marksOfPaths, strayLines, type GameUnderTest } from '../../../logic/check-levels.ts';

// The rules again, by plain walking, with none of the solver's code.

function stepsFrom({ width, height, holes = [], wrap, grid }: Shape, cell: number): number[] {
  const [x, y] = [cell % width, Math.floor(cell / width)];
  const slant = x % 2 === 0 ? y + 1 : y - 1;
  const places = [
    [x - 1, y],
    [x + 1, y],
    [x, y - 1],
    [x, y + 1],
    ...(grid
      ? [
          [x - 1, slant],
          [x + 1, slant],
        ]
      : []),
  ];
  return places
    .map(([column, row]) => (wrap ? [(column + width) % width, (row + height) % height] : [column, row]))
    .filter(([column, row]) => column >= 0 && column < width && row >= 0 && row < height)
    .map(([column, row]) => row * width + column)
    .filter((next) => !holes.includes(next));
}

const cellsOf = ({ width, height, holes = [] }: Shape): number[] =>
  [...Array(width * height).keys()].filter((cell) => !holes.includes(cell));

const openSteps = (puzzle: Puzzle, cell: number): number[] =>
  stepsFrom(puzzle, cell).filter(
    (next) => !puzzle.walls.some((wall) => wall.includes(cell) && wall.includes(next)),
  );

export function everySolution(puzzle: Puzzle): Solution[] {
  const { width, height, stops } = puzzle;
  const steps = Array.from({ length: width * height }, (_, cell) => openSteps(puzzle, cell));
  const area = cellsOf(puzzle).length;
  const solutions: Solution[] = [];
  const path: Solution = [];
  const walk = (cell: number, passed: number): void => {
    if (path.includes(cell)) return;
    if (cell === stops[passed]) passed++;
    else if (stops.includes(cell)) return;
    path.push(cell);
    if (passed < stops.length) for (const next of steps[cell]) walk(next, passed);
    else if (path.length === area) solutions.push([...path]);
    path.pop();
  };
  walk(stops[0], 0);
  return solutions;
}

export function assertSolves(puzzle: Puzzle, path: Solution): void {
  const { stops } = puzzle;
  assert.deepEqual(
    path.toSorted((a, b) => a - b),
    cellsOf(puzzle),
  );
  assert.ok(path.slice(1).every((cell, at) => openSteps(puzzle, path[at]).includes(cell)));
  assert.deepEqual(
    path.filter((cell) => stops.includes(cell)),
    stops,
  );
  assert.deepEqual([path[0], path.at(-1)], [stops[0], stops.at(-1)]);
}

/** Clues strewn along a scribble: it has that solution, and often others. */
export function strewnBoard(
  grid: Shape,
  random: Random,
  stopCount: number,
  wallCount: number,
  first?: Solution,
): Puzzle {
  const path = randomPath(new Topology(grid), random, 1, first);
  const between = shuffle(random, path.slice(1, -1)).slice(0, stopCount - 2);
  const unused = path.flatMap((cell, at) =>
    stepsFrom(grid, cell)
      .filter((next) => path.indexOf(next) > at + 1)
      .map((next): [number, number] => [Math.min(cell, next), Math.max(cell, next)]),
  );
  return {
    ...grid,
    stops: [path[0], ...path.filter((cell) => between.includes(cell)), path.at(-1)!],
    walls: shuffle(random, unused).slice(0, wallCount),
  };
}

/** Clues placed with no path in mind: most such boards have no solution. */
export function blindBoard(grid: Shape, random: Random): Puzzle {
  const cells = cellsOf(grid);
  const walls = cells.flatMap((cell) => stepsFrom(grid, cell).map((next): [number, number] => [cell, next]));
  return {
    ...grid,
    stops: shuffle(random, cells).slice(0, 2 + below(random, 4)),
    walls: shuffle(random, walls).slice(0, below(random, 3)),
  };
}

export const clueShare = ({ width, height, stops, walls }: Puzzle): number =>
  (stops.length + walls.length) / (width * height);

export const subject: GameUnderTest<Puzzle, Solution> = {
  kit: zigZag,
  hint,
  goal: (puzzle, solution) => marksOfPaths(puzzle, [solution]),
  stray: (puzzle, goal, random) => strayLines(boardOf(puzzle), goal, random),
  check: assertSolves,
};
