import * as c from '../../../view/art/palette.ts';

// Green is kept for what helps: no hazard has it.
export const DARK_GREEN = 16;
export const GREEN = 17;
export const LIME = 18;
export const DARK_RED = 19;
export const STEEL = 20;

// Ramps run from shade to light.
export const ICE = [c.SHADOW, c.BLUE, c.BLUE, c.CYAN, c.CYAN, c.WHITE, c.WHITE];
export const IRON = [c.SHADOW, STEEL, STEEL, c.METAL, c.METAL, c.WHITE];
export const FIRE = [DARK_RED, c.RED, c.ORANGE, c.GOLD, c.YELLOW, c.WHITE];
export const FLESH = [c.PURPLE, c.MAGENTA, c.MAGENTA, c.RED, c.ROCK_LIGHT, c.WHITE];
