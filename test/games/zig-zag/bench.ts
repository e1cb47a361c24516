import { definition as zigZagGame } from '../../../src/games/zig-zag/rules/definition.ts';
import { hint } from '../../../src/games/zig-zag/puzzle/hint.ts';
import { boardBench } from '../../bench/boards.ts';

export const bench = boardBench(zigZagGame, hint);
