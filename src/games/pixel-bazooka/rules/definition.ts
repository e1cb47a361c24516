import type { GameDefinition } from '../../../core/game.ts';
import { info } from './info.ts';
import type { BazookaEvent } from './events.ts';
import { rules } from './rules.ts';
import type { Input, State } from './state.ts';

export const definition: GameDefinition<State, Input, BazookaEvent> = { ...info, rules };
