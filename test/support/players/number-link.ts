import { numberLink } from '../../../src/games/number-link/puzzle/kit.ts';
import type { Puzzle } from '../../../src/games/number-link/puzzle/types.ts';
import { pathPlayer } from './paths.ts';

export const unhurried = '';

export const { move, win } = pathPlayer((puzzle: Puzzle) => numberLink.solve(puzzle).solution!);
