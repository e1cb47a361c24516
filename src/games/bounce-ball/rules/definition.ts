import type { GameDefinition } from '../../../core/game.ts';
import { rules as haunts } from '../haunts/rules/rules.ts';
import { game } from './game.ts';
import type { BounceEvent, Input, State } from './state.ts';

export const definition: GameDefinition<State, Input, BounceEvent> = { ...game, expansions: { haunts } };
