import type { Lister } from '../listing.ts';
import { crossingTest } from './crossing.ts';
import type { Oriented } from './orient.ts';
import { assume, reset } from './propagation.ts';
import { readPaths, restoreOrientation } from './read-paths.ts';
import { search } from './search.ts';
import { USING } from './shapes.ts';
import { spotOf, STEP } from './spots.ts';

/** Sweeps from this side. Its listings and its joins name the cells of the puzzle itself. */
export function sweepLister(side: Oriented): Lister {
  const { board, place } = side;
  const keep = (run: number[]): boolean => {
    const spots = run.map((cell) => spotOf(board.width, place(cell)));
    return spots.slice(1).every((spot, at) => assume(spot, USING[STEP.indexOf(spots[at] - spot)]));
  };
  return ({ assumes, fill, kept = [], testsCrossings, budget, enough }) => {
    if (!reset(board, assumes, fill) || !kept.every(keep)) return true;
    const onJoin = (): boolean => enough(restoreOrientation(side, readPaths(board)));
    return search(
      board,
      assumes === 'taut',
      budget,
      onJoin,
      testsCrossings ? crossingTest(board) : undefined,
    );
  };
}
