import { wholeSeconds } from '../../../core/game.ts';
import type { ModeName, State } from './state.ts';

export const TIME_LIMIT = 120;
export const MOVE_LIMIT = 40;

/** The scores that earn one, two and three stars. Endless play never ends, so it earns none. */
export const STAR_SCORES: Record<ModeName, number[]> = {
  endless: [],
  timed: [3000, 10_000, 25_000],
  moves: [2000, 6000, 12_000],
};

export const secondsLeft = (state: State): number => TIME_LIMIT - wholeSeconds(state.clock);

export const movesLeft = (state: State): number => MOVE_LIMIT - state.moves;

export const isOver = (state: State): boolean =>
  (state.mode === 'timed' && secondsLeft(state) <= 0) || (state.mode === 'moves' && movesLeft(state) <= 0);

export const starsOf = (state: State): number =>
  STAR_SCORES[state.mode].filter((score) => state.score >= score).length;
