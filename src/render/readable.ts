import { contrast, mixColour } from './colour.ts';

const [BLACK, WHITE] = [0, 0xffffff];
const STEPS = 50;

/** Black or white, whichever shows better on `ground`. It always reaches 4.5:1. */
export const opposite = (ground: number): number =>
  contrast(ground, WHITE) > contrast(ground, BLACK) ? WHITE : BLACK;

/** `colour`, made lighter or darker by as little as gives it this contrast with every one of `grounds`. */
export function readableOn(grounds: number[], colour: number, ratio: number): number {
  const limit = opposite(grounds[0]);
  for (let step = 0; step < STEPS; step++) {
    const tried = mixColour(colour, limit, step / STEPS);
    if (grounds.every((ground) => contrast(tried, ground) >= ratio)) return tried;
  }
  return limit;
}

/** A tone just off `ground`, on which its `opposite` still reaches 4.5:1. */
export function toneOf(ground: number, amount: number): number {
  const ink = opposite(ground);
  const nearer = mixColour(ground, ink, amount);
  return contrast(nearer, ink) >= 4.5 ? nearer : mixColour(ground, WHITE - ink, amount);
}
