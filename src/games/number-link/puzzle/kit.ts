import { packIds } from '../../../logic/packs.ts';
import type { PuzzleKit } from '../../../logic/puzzle.ts';
import { checkOrder } from '../../../logic/validate.ts';
import { packs } from '../rules/packs.ts';
import { baseKit } from './base-kit.ts';
import { generate, SIZES } from './generate.ts';
import { generatePack } from './packs/generate.ts';
import type { Puzzle, Solution } from './types.ts';

export const numberLink: PuzzleKit<Puzzle, Solution> & { packs: string[] } = {
  ...baseKit,
  packs: packIds(packs),
  generate(unchecked) {
    const order = checkOrder(unchecked, SIZES.min, SIZES.max, packs);
    return order.pack ? generatePack(order) : generate(order);
  },
};
