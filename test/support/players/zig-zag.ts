import { zigZag } from '../../../src/games/zig-zag/puzzle/kit.ts';
import type { Puzzle } from '../../../src/games/zig-zag/puzzle/types.ts';
import { pathPlayer } from './paths.ts';

export const unhurried = '';

export const { move, win } = pathPlayer((puzzle: Puzzle) => [zigZag.solve(puzzle).solution!]);
