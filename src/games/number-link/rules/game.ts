import { boardGame } from '../../../board/rules/game.ts';
import { info } from './info.ts';
import { laws } from './laws.ts';

export const game = boardGame(info, laws);
