import type { Shape } from '../../../../logic/shape.ts';
import type { Puzzle } from '../types.ts';
import { graphLister } from './graph/lister.ts';
import type { Lister } from './listing.ts';
import { sweepLister } from './sweep/lister.ts';
import { orientForSweep } from './sweep/orient.ts';

/** The sweep is the quicker search. It takes flat boards of squares, with any holes and walls. */
export const canSweep = ({ bridges, wrap, grid }: Shape): boolean => !bridges?.length && !wrap && !grid;

export const listerOf = (puzzle: Puzzle): Lister =>
  canSweep(puzzle) ? sweepLister(orientForSweep(puzzle)) : graphLister(puzzle);
