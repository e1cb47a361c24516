/** A pattern of rows. Whatever it says, no rock is put in the safe lane. */
export interface Wave {
  /** The difficulty that it first comes at. */
  from: number;
  rows: number;
  /** From one row to the next, in row intervals. */
  spacing: number;
  /** `loose` rocks fall anywhere; `banks` line the lane; a `wall` fills both sides, and a `spur` one. */
  layout: 'loose' | 'banks' | 'wall' | 'spur';
  /** How likely the lane is to turn round at a row. */
  turns: number;
  /** The share of its rocks that are giants. */
  giants?: number;
  pace?: number;
  slant?: number;
}

export const METEOR_PACE = 1.25;
export const STEEPEST_SLANT = 0.2;

/** The first opens a run, and leaves the middle clear while the player finds the controls. */
export const WAVES: Wave[] = [
  { from: Infinity, rows: 3, spacing: 0.8, layout: 'loose', turns: 0 },
  // Rubble
  { from: 0, rows: 9, spacing: 0.5, layout: 'loose', turns: 0.3, giants: 0.15 },
  // Slalom
  { from: 0.03, rows: 4, spacing: 1.35, layout: 'spur', turns: 1, giants: 0.3 },
  // Giants
  { from: 0.02, rows: 6, spacing: 0.7, layout: 'loose', turns: 0.4, giants: 1 },
  // Gates
  { from: 0.1, rows: 3, spacing: 1.3, layout: 'wall', turns: 0.5, giants: 0.2 },
  // Canyon
  { from: 0.2, rows: 13, spacing: 0.25, layout: 'banks', turns: 0.12 },
  // Meteor shower
  { from: 0.15, rows: 11, spacing: 0.42, layout: 'loose', turns: 0.2, pace: METEOR_PACE },
  // Crosswind
  { from: 0.35, rows: 10, spacing: 0.45, layout: 'loose', turns: 0.3, giants: 0.15, slant: STEEPEST_SLANT },
];
