import type { Mode } from '../../../core/game.ts';

/** The picker goes this far ahead of the player, which takes in the largest boards of a new one. */
const LEVELS_AHEAD = 180;

/** The picker pages no further than this level. `reached` is the one after the furthest won. */
export const lastLevelShown = ({ skippable, lastLevel }: Mode, reached: number): number =>
  skippable ? (lastLevel ?? reached + LEVELS_AHEAD) : reached;
