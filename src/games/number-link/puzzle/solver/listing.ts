// A join is one path for each pair, whether or not they fill the board.
import { countWithDecks, type Shape } from '../../../../logic/shape.ts';
import type { Solution } from '../types.ts';

/**
 * What a search assumes of the paths. A hairpin is the tightest turn back, and takes a path beside itself.
 * A join is taut if no path in it could take a short cut, so a taut one has no hairpin either.
 */
export type Assumption = 'nothing' | 'no-hairpin' | 'taut';

/** A step of search is one choice of the way that a path takes through a cell. */
export interface Budget {
  steps: number;
}

/** Which joins a search is to list. It stops at each to ask whether that is `enough`. */
export interface Listing {
  assumes: Assumption;
  fill: boolean;
  /** Runs of cells that each join must step along. */
  kept?: number[][];
  /** Lets the sweep drop branches whose paths would have to cross. That saves steps, so it would change the generators' levels. */
  testsCrossings?: boolean;
  budget: Budget;
  enough: (join: Solution) => boolean;
}

/** Searches one board. Returns false if the budget runs out first. */
export type Lister = (listing: Listing) => boolean;

export const isFull = (shape: Shape, join: Solution): boolean =>
  join.reduce((cells, path) => cells + path.length, shape.holes?.length ?? 0) === countWithDecks(shape);

/** Shortening any join gives a taut one, and empties a cell. So a sole taut join, if full, is the only join. */
export function provesOneJoin(shape: Shape, list: Lister, budget: Budget): boolean {
  // A join with an empty cell counts as two.
  let joins = 0;
  const enough = (join: Solution): boolean => (joins += isFull(shape, join) ? 1 : 2) > 1;
  return list({ assumes: 'taut', fill: false, budget, enough }) && joins === 1;
}
