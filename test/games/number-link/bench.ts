import { definition as numberLinkGame } from '../../../src/games/number-link/rules/definition.ts';
import { hint } from '../../../src/games/number-link/puzzle/hint.ts';
import { boardBench } from '../../bench/boards.ts';

export const bench = boardBench(numberLinkGame, hint);
