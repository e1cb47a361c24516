import { FINALE_TICKS } from '../rules/scoring.ts';
import type { State } from '../rules/state.ts';

const FADE_TICKS = 30;

/** The alpha of a thing with `life` ticks left. It also fades before the run ends, or it would freeze in flight. */
export const fadeOf = (life: number, { finale, player }: State): number =>
  Math.min(FADE_TICKS, life, FINALE_TICKS[player.hearts ? 'won' : 'lost'] - finale) / FADE_TICKS;
