import { definition as arrowEscapeGame } from '../../../src/games/arrow-escape/rules/definition.ts';
import { hint } from '../../../src/games/arrow-escape/puzzle/hint.ts';
import { boardBench } from '../../bench/boards.ts';

export const bench = boardBench(arrowEscapeGame, hint);
