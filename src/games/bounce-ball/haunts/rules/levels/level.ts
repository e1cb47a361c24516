import { mirror } from '../../../rules/layout.ts';
import type { Boss } from '../state.ts';

export interface Extras {
  /** The goal is to make this number, and there are no wisps. */
  reach?: number;
  /** One ball in this many is a ghost, starting with the first. */
  ghosts?: number;
  tidal?: boolean;
  boss?: [kind: Boss['kind'], health: number];
}

/**
 * `numbering` seeds the balls' numbers, and was chosen for how long the level then takes. `top` is the
 * highest of them. `rows` has the classic letters (see `layRow`) and these:
 *
 * | Letter | Piece |
 * | --- | --- |
 * | `w` | A ball with a wisp |
 * | `W` | The same, numbered `top`, which is then never dealt: it takes a bumper or a cascade |
 * | `b` | A ball with a bomb |
 * | `B` | A bumper |
 * | `P`, `Q` | The two ends of a portal, and of a second |
 * | `)`, `(` | A whirlpool that turns shots to the right, or to the left |
 * | `K` | One of the boss's stations |
 */
export type Level = [par: number, numbering: number, top: number, rows: string, extras?: Extras];

/** Whole rows from their left halves. A whirlpool's image turns the other way, and a portal's is the second portal. */
export const mirrored = (halves: string): string =>
  halves
    .split('/')
    .map((half, row) => {
      const whole = mirror(half, row);
      return whole.slice(0, 4) + whole.slice(4).replace(/[()P]/g, (cell) => IMAGES[cell]);
    })
    .join('/');

const IMAGES: Record<string, string> = { '(': ')', ')': '(', P: 'Q' };
