import { boardGame } from '../../board/rules/game.ts';
import { about } from './about.ts';
import { laws } from './laws.ts';

export const game = boardGame(about, laws);
