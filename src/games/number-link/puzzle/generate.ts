import { type Random, shuffle } from '../../../core/random.ts';
import { type Grid, cellCount } from '../../../logic/grid.ts';
import { Cover, type Recipe } from './cover.ts';
import { search } from './search.ts';
import { EMPTY } from './shapes.ts';
import { spotOf } from './spots.ts';
import { turnForSweep } from './turn.ts';
import type { Puzzle } from './types.ts';
import { reset, shapesAt } from './wiring.ts';

/** For each cell: the fewest and the most times that a cover is stirred. */
const STIRS = { min: 12, max: 60 };
/** For each cell. A new cover is cheaper than a long proof. */
const PROOF_STEPS = 5;

/** `challenge` runs from 0 to 1, and takes a pair from the larger boards, so that paths wind further. */
export function recipeFor({ width, height }: Grid, challenge: number): Recipe {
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
export function generateBoard(recipe: Recipe, random: Random): { puzzle: Puzzle; covers: number } {
  const { width, height } = recipe;
  const cells = cellCount(recipe);
  for (let covers = 1; ; covers++) {
    const cover = new Cover(recipe, random);
    for (let stirs = 0; stirs < STIRS.min * cells; stirs++) cover.stir();
    for (let stirs = STIRS.min * cells; stirs < STIRS.max * cells && !cover.meetsRecipe; stirs++)
      cover.stir();
    if (!cover.meetsRecipe) continue;
    const pairs = shuffle(random, cover.solution()).map((path): [number, number] => {
      const ends = [path[0], path[path.length - 1]];
      return [Math.min(...ends), Math.max(...ends)];
    });
    if (hasOneJoin(turnForSweep({ width, height, pairs, fill: false }).board))
      return { puzzle: { width, height, pairs, fill: true }, covers };
  }
}

/** Any join pulls taut, and leaves a cell empty if it moves. So one taut join, if full, is the only join. */
function hasOneJoin(loose: Puzzle): boolean {
  const cells = cellCount(loose);
  // An empty cell counts as another join.
  let joins = 0;
  reset(loose, true);
  const decided = search(loose, true, { steps: PROOF_STEPS * cells }, () => {
    for (let cell = 0; cell < cells; cell++) if (shapesAt(spotOf(loose.width, cell)) === EMPTY) joins++;
    return ++joins > 1;
  });
  return decided && joins === 1;
}
