import { boardDefinition } from '../../../board/rules/definition.ts';
import { zigZag } from '../puzzle/kit.ts';
import { game, puzzleRules } from './game.ts';

export const definition = boardDefinition(game, puzzleRules, zigZag);
