import type { Mode } from '../../../core/game.ts';

/** Levels come in waves of five with the hardest fourth, so these are the peaks of every other wave. */
const SKIP = { every: 10, at: 9 };
/** The picker goes this far ahead of the player, which takes in the largest boards of a new one. */
const LEVELS_AHEAD = 180;

/** Whether a level is open from the start. Winning it makes it the furthest won, which opens all before it. */
export const isSkipLevel = ({ skippable }: Mode, level: number): boolean =>
  Boolean(skippable) && level % SKIP.every === SKIP.at;

/** The picker pages no further than this level. `reached` is the one after the furthest won. */
export const lastLevelShown = ({ skippable, lastLevel }: Mode, reached: number): number =>
  skippable ? (lastLevel ?? reached + LEVELS_AHEAD) : reached;
