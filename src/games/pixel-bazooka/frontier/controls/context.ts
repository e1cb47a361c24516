import type { GameContext } from '../../../../element/presentation.ts';
import type { FrontierEvent, FrontierInput, FrontierState } from '../rules/state.ts';

export type FrontierContext = GameContext<FrontierState, FrontierInput, FrontierEvent>;
