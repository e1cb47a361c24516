import { mix } from '../../../../core/maths.ts';
import { LAST_LEG } from './route.ts';
import type { State } from './state.ts';

const climb = ({ leg }: State, first: number, last: number): number => mix(first, last, leg / LAST_LEG);

/** Pixels a tick. */
export const beltSpeed = (state: State): number => climb(state, 1.45, 2.2);

/** Scales the ticks between two rows. */
export const rowSpacing = (state: State): number => climb(state, 1.06, 0.76);

/** How far the ship may stray from the safe lane, either way. */
export const leeway = (state: State): number => climb(state, 13, 8);

/** How far the lane may stray from the middle. */
export const sway = (state: State): number => climb(state, 34, 44);
