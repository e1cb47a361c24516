import type { GameDefinition } from '../../../core/game.ts';
import { rules as frontier } from '../frontier/rules/rules.ts';
import type { BazookaEvent } from './events.ts';
import { game } from './game.ts';
import type { Input, State } from './state.ts';

export const definition: GameDefinition<State, Input, BazookaEvent> = { ...game, expansions: { frontier } };
