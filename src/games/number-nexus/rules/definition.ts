import { rules as constellations } from '../constellations/rules/rules.ts';
import { game } from './game.ts';

/** The game with the rules of every mode. The element loads an expansion's only when it is chosen. */
export const definition: typeof game = { ...game, expansions: { constellations } };
