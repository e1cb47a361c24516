import { withDealer } from '../../../board/rules/deal.ts';
import { game } from './game.ts';
import { laws } from './laws.ts';
import { arrowEscape } from '../puzzle/kit.ts';

export const definition = withDealer(game, laws, arrowEscape);
