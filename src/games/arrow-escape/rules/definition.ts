import { boardDefinition } from '../../../board/rules/definition.ts';
import { arrowEscape } from '../puzzle/kit.ts';
import { game, puzzleRules } from './game.ts';

export const definition = boardDefinition(game, puzzleRules, arrowEscape);
