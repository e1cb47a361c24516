import type { GameDefinition } from '../../core/game.ts';
import { about } from './about.ts';
import type { BazookaEvent } from './rules/events.ts';
import { rules } from './rules/rules.ts';
import type { Input, State } from './rules/state.ts';

export const pixelBazooka: GameDefinition<State, Input, BazookaEvent> = { ...about, rules };
