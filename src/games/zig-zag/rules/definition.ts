import { withDealer } from '../../../board/rules/deal.ts';
import { game } from './game.ts';
import { laws } from './laws.ts';
import { zigZag } from '../puzzle/kit.ts';

export const definition = withDealer(game, laws, zigZag);
