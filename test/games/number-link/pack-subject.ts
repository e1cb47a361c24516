import assert from 'node:assert/strict';
import { numberLink } from '../../../src/games/number-link/puzzle/kit.ts';
import type { Puzzle, Solution } from '../../../src/games/number-link/puzzle/types.ts';
import { areNeighbours } from '../../../src/logic/grid.ts';
import type { GameUnderTest } from '../../logic/check-levels.ts';
import { checkSolution } from './brute-force.ts';
import { subject } from './puzzle-support.ts';

/** All but those on the rim of a board that wraps. */
export const innerWalls = (puzzle: Puzzle): [number, number][] =>
  puzzle.walls?.filter(([a, b]) => !puzzle.wrap || areNeighbours(puzzle, a, b)) ?? [];

/** The packs whose piece the board has. */
export const kindsOf = (puzzle: Puzzle): string[] =>
  Object.entries({
    walls: innerWalls(puzzle).length,
    shapes: puzzle.holes?.length,
    bridges: puzzle.bridges?.length,
    warps: puzzle.wrap,
    hexes: puzzle.grid,
  }).flatMap(([kind, has]) => (has ? [kind] : []));

const countJoins = (puzzle: Puzzle): number => numberLink.solve({ ...puzzle, fill: false }).count;

function checkPiecesMatter(puzzle: Puzzle, solution: Solution): void {
  for (const wall of innerWalls(puzzle)) {
    const walls = puzzle.walls!.filter((other) => other !== wall);
    const partsOnePath = solution.some((path) => wall.every((cell) => path.includes(cell)));
    assert.ok(partsOnePath || countJoins({ ...puzzle, walls }) === 2, `The wall ${wall.join()} is spare.`);
  }
  for (const bridge of puzzle.bridges ?? [])
    assert.equal(solution.filter((path) => path.includes(bridge)).length, 2, 'A path crosses itself.');
  if (puzzle.wrap)
    assert.ok(
      solution.some((path) => path.slice(1).some((cell, at) => !areNeighbours(puzzle, cell, path[at]))),
      'No path takes a warp.',
    );
}

export const packSubject = (pack: string): GameUnderTest<Puzzle, Solution> => ({
  ...subject,
  check(puzzle, solution) {
    checkSolution(puzzle, solution);
    assert.ok(puzzle.fill && solution.every((path) => path.length >= 3));
    assert.equal(countJoins(puzzle), 1, 'A join leaves a cell empty.');
    checkPiecesMatter(puzzle, solution);
    const kinds = kindsOf(puzzle);
    if (pack === 'master') assert.ok(kinds.length >= 2, 'The board mixes nothing.');
    else assert.deepEqual(kinds, pack === 'hexes' ? ['shapes', pack] : [pack]);
  },
});
