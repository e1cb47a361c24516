import { briefOf } from '../../../logic/levels.ts';
import { checkOrder } from '../../../logic/order.ts';
import type { Order } from '../../../logic/puzzle.ts';
import { draft } from './draft.ts';
import type { Puzzle } from './types.ts';

export function generate(order: Order): Puzzle {
  const brief = briefOf(checkOrder(order, 4, 12), { min: 4, max: 12 });
  return draft(brief, brief.random, 5);
}
