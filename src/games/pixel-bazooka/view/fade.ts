import type { State } from '../rules/state.ts';
import { FINALE_TICKS } from '../rules/verdict.ts';

const FADE_TICKS = 30;

/** The alpha of a thing with `life` ticks left. It is gone by the end of the battle, which would freeze it in flight. */
export const fadeOf = (life: number, { finale, player }: State): number =>
  Math.min(FADE_TICKS, life, FINALE_TICKS[player.hearts ? 'won' : 'lost'] - finale) / FADE_TICKS;
