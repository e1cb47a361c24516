import { AREA, SHOOTER } from '../rules/state.ts';

/** The area, and room for the neon tube round it. */
export const WORLD = { width: AREA.width + 20, height: AREA.height + 20 };
export const CENTRE = { x: AREA.width / 2, y: AREA.height / 2 };
/** Where the next ball and the goal stand, to either side of the shooter. */
export const NEXT = { x: SHOOTER.x + 165, y: SHOOTER.y + 18 };
export const GOAL = { x: SHOOTER.x - 185, y: NEXT.y };
