import { packIds } from '../../../logic/packs.ts';
import { svgWriter, type ToSvg } from '../../../logic/picture/to-svg.ts';
import type { PuzzleKit } from '../../../logic/puzzle.ts';
import { checkOrder } from '../../../logic/validate.ts';
import { packs } from '../rules/packs.ts';
import { baseKit } from './base-kit.ts';
import { difficultyOf } from './difficulty.ts';
import { generate, SIZES } from './generate.ts';
import { generatePack } from './packs/generate.ts';
import { drawPuzzle } from './picture.ts';
import { type Puzzle, puzzleSchema, type Solution } from './types.ts';

export const numberLink: PuzzleKit<Puzzle, Solution> & {
  packs: string[];
  toSvg: ToSvg<Puzzle>;
  difficultyOf: typeof difficultyOf;
} = {
  ...baseKit,
  packs: packIds(packs),
  difficultyOf,
  toSvg: svgWriter(baseKit, puzzleSchema, drawPuzzle),
  generate(unchecked) {
    const order = checkOrder(unchecked, SIZES.min, SIZES.max, packs);
    return order.pack ? generatePack(order) : generate(order);
  },
};
