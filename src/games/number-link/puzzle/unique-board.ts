import type { Random } from '../../../core/random.ts';
import type { Grid } from '../../../logic/grid.ts';
import type { CoverGraph } from './cover-graph.ts';
import { Cover, type CoverOptions, pairsOfPaths } from './cover.ts';
import { provesOneJoin } from './solver/listing.ts';
import { sweepLister } from './solver/sweep/lister.ts';
import { orientForSweep } from './solver/sweep/orient.ts';
import type { Puzzle } from './types.ts';

/** For each cell. A new cover is cheaper than a long proof. */
const PROOF_STEPS = 5;

/** `challenge` runs from 0 to 1, and takes a pair from the larger boards, so that paths wind further. */
export function coverOptions({ width, height }: Grid, challenge: number): CoverOptions {
  const cells = width * height;
  return {
    pairs: Math.floor(3.5 + cells / 18) - Math.round((challenge * cells) / 150),
    shortest: cells < 49 ? 3 : 4,
    // Ends that lie far apart leave less room for a second join, and the proof has less to rule out.
    // That costs winding, so only large boards get much of it.
    spread: cells / 500,
  };
}

/** A board with one solution, which fills it, and no other join; and how many covers it took. */
export function generateBoard(
  graph: CoverGraph,
  options: CoverOptions,
  random: Random,
): { puzzle: Puzzle; covers: number } {
  const { width, height } = graph.topology.shape;
  for (let covers = 1; ; covers++) {
    const paths = new Cover(graph, options, random).settle();
    if (!paths) continue;
    const puzzle = { width, height, pairs: pairsOfPaths(paths, random), fill: true };
    if (provesOneJoin(puzzle, sweepLister(orientForSweep(puzzle)), { steps: PROOF_STEPS * width * height }))
      return { puzzle, covers };
  }
}
