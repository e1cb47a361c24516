// Each takes progress from 0 to 1.

export const easeIn = (t: number): number => t * t * t;

export const easeOut = (t: number): number => 1 - easeIn(1 - t);

export const easeInOut = (t: number): number => t * t * (3 - 2 * t);

/** Overshoots by a tenth, then settles. */
export const easeOutBack = (t: number): number => 1 + (t - 1) * (t - 1) * (2.7 * t - 1);

/** Closes on `target` at the same pace at any frame rate. `rate` is per second. */
export const approach = (value: number, target: number, rate: number, delta: number): number =>
  target + (value - target) * Math.exp(-rate * delta);
