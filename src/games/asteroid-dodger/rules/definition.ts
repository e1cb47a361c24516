import type { GameDefinition } from '../../../core/game.ts';
import { rules as voyage } from '../voyage/rules/rules.ts';
import { game } from './game.ts';
import type { DodgerEvent, Input, State } from './state.ts';

export const definition: GameDefinition<State, Input, DodgerEvent> = { ...game, expansions: { voyage } };
