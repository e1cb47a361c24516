import { type Random, shuffle } from '../../../core/random.ts';
import { cellCount, type Grid } from '../../../logic/grid.ts';
import { Cover, type CoverOptions } from './cover.ts';
import { provesOneJoin } from './solver/listing.ts';
import { sweepLister } from './solver/sweep/lister.ts';
import { orientForSweep } from './solver/sweep/orient.ts';
import type { Puzzle } from './types.ts';

/** For each cell: the fewest and the most times that a cover is mutated. */
const MUTATIONS = { min: 12, max: 60 };
/** For each cell. A new cover is cheaper than a long proof. */
const PROOF_STEPS = 5;

/** `challenge` runs from 0 to 1, and takes a pair from the larger boards, so that paths wind further. */
export function coverOptions({ width, height }: Grid, challenge: number): CoverOptions {
  const cells = width * height;
  return {
    width,
    height,
    pairs: Math.floor(3.5 + cells / 18) - Math.round((challenge * cells) / 150),
    shortest: cells < 49 ? 3 : 4,
    // Ends that lie far apart leave less room for a second join, and the proof has less to rule out.
    // That costs winding, so only large boards get much of it.
    spread: cells / 500,
  };
}

/** A board with one solution, which fills it, and no other join; and how many covers it took. */
export function generateBoard(options: CoverOptions, random: Random): { puzzle: Puzzle; covers: number } {
  const { width, height } = options;
  const cells = cellCount(options);
  for (let covers = 1; ; covers++) {
    const cover = new Cover(options, random);
    for (let i = 0; i < MUTATIONS.min * cells || (i < MUTATIONS.max * cells && !cover.meetsOptions); i++)
      cover.mutate();
    if (!cover.meetsOptions) continue;
    const pairs = shuffle(random, cover.solution()).map((path): [number, number] => {
      const ends = [path[0], path[path.length - 1]];
      return [Math.min(...ends), Math.max(...ends)];
    });
    const puzzle = { width, height, pairs, fill: true };
    if (provesOneJoin(puzzle, sweepLister(orientForSweep(puzzle)), PROOF_STEPS * cells))
      return { puzzle, covers };
  }
}
