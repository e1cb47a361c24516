import { zigZagGame } from '../../../src/games/zig-zag/definition.ts';
import { hint } from '../../../src/games/zig-zag/puzzle/hint.ts';
import { boardBench } from '../boards.ts';

export const bench = boardBench(zigZagGame, hint);
