import assert from 'node:assert/strict';
import type { Puzzle, Solution } from '../../../../src/games/zig-zag/puzzle/types.ts';
import { areNeighbours } from '../../../../src/logic/grid.ts';
import type { GameUnderTest } from '../../../logic/check-levels.ts';
import { assertSolves, subject } from './reference.ts';

const SHOWS_ITS_IDEA: Record<string, (puzzle: Puzzle, path: Solution) => boolean> = {
  shapes: ({ holes = [] }) => holes.length > 0,
  warps: (puzzle, path) => path.slice(1).some((cell, at) => !areNeighbours(puzzle, cell, path[at])),
  hexes: ({ grid }) => grid === 'hex',
};

export const packSubject = (pack: string): GameUnderTest<Puzzle, Solution> => ({
  ...subject,
  check(puzzle, path) {
    assertSolves(puzzle, path);
    assert.ok(SHOWS_ITS_IDEA[pack](puzzle, path), `The board does not belong in ${pack}.`);
  },
});
