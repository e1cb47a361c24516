import { LARGEST_SIDE } from '../../../logic/grid.ts';
import { packIds } from '../../../logic/packs.ts';
import { svgWriter, type ToSvg } from '../../../logic/picture/to-svg.ts';
import type { PuzzleKit } from '../../../logic/puzzle.ts';
import { checkOrder } from '../../../logic/validate.ts';
import { packs } from '../rules/packs.ts';
import { baseKit } from './base-kit.ts';
import { difficultyOf } from './difficulty.ts';
import { generatePack } from './packs/generate.ts';
import { drawPuzzle } from './picture.ts';
import { puzzleSchema } from './schema.ts';
import type { Puzzle, Solution } from './types.ts';

const SMALLEST_SIDE = 3;

export const arrowEscape: PuzzleKit<Puzzle, Solution> & {
  packs: string[];
  toSvg: ToSvg<Puzzle>;
  difficultyOf: typeof difficultyOf;
} = {
  ...baseKit,
  packs: packIds(packs),
  difficultyOf,
  toSvg: svgWriter(baseKit, puzzleSchema, drawPuzzle),
  generate(unchecked) {
    const order = checkOrder(unchecked, SMALLEST_SIDE, LARGEST_SIDE, packs);
    return order.pack ? generatePack(order) : baseKit.generate(order);
  },
};
