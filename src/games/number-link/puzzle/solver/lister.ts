import type { Shape } from '../../../../logic/shape.ts';
import type { Puzzle } from '../types.ts';
import { graphLister } from './graph/lister.ts';
import type { Lister } from './listing.ts';
import { sweepLister } from './sweep/lister.ts';
import { orientForSweep } from './sweep/orient.ts';

/** The sweep is the quicker search. It takes flat boards of squares, with any holes and walls. */
export const canSweep = ({ bridges, wrap, grid }: Shape): boolean => !bridges?.length && !wrap && !grid;

export function listerOf(puzzle: Puzzle): Lister {
  if (!canSweep(puzzle)) return graphLister(puzzle);
  const asGiven = sweepLister({ board: puzzle, place: (cell) => cell });
  let turned: Lister | undefined;
  // A list of the taut joins that fill the board takes less time than it would to choose a side.
  return (listing) =>
    (listing.fill && listing.assumes === 'taut' ? asGiven : (turned ??= sweepLister(orientForSweep(puzzle))))(
      listing,
    );
}
