import { mix } from '../../../core/maths.ts';
import type { State } from './state.ts';

/** Every point makes the game harder, up to this many. */
export const TOP_SCORE = 300;
const TOP_SPEED = 2.5;
export const STAR_SCORES = [50, 150, 300];

export const starsFor = (score: number): number => STAR_SCORES.filter((needed) => score >= needed).length;

/** From 0 to 1. */
export const difficulty = ({ score, headStart }: State): number =>
  Math.min(1, (score + headStart) / TOP_SCORE);

/** Pixels a tick. All rocks ride one belt, so they arrive in the order that they were planned in. */
export const beltSpeed = (state: State): number => mix(1.3, TOP_SPEED, difficulty(state));

/** Ticks between two full rows. */
export const rowInterval = (state: State): number => mix(58, 34, difficulty(state));

/** How far the ship may stray from the safe lane, either way. */
export const leeway = (state: State): number => mix(11, 6.5, difficulty(state));
