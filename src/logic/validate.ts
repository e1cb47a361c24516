import * as v from 'valibot';
import { type Schema, text, wholeNumber } from '../core/schemas.ts';
import { PuzzleError } from './errors.ts';
import { puzzleErrors as m } from './messages/errors.ts';
import { FIRST_PACK, PACK_LEVELS, packIds, type PackInfo } from './packs.ts';
import { DIFFICULTIES, type Order } from './puzzle.ts';

/** Returns `value` as the schema reads it, or throws a `PuzzleError` that names the faulty field. */
export function validated<T>(schema: Schema<T>, value: unknown, kind: 'puzzle' | 'order'): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  const params = { kind, diagnosis: issue.message };
  throw new PuzzleError(field ? m.malformedField({ ...params, field }) : m.malformed(params));
}

/**
 * Refuses a malformed order, or one for a side that the game's generator cannot make.
 * The result names no pack if it is for the first.
 */
export function checkOrder(
  order: Order,
  smallestSide: number,
  largestSide: number,
  packs: Record<string, PackInfo> = {},
): Order {
  const { pack } = validated(v.object({ pack: v.optional(v.picklist(packIds(packs))) }), order, 'order');
  if (pack === undefined || pack === FIRST_PACK) return checkWithin(order, smallestSide, largestSide);
  const { min, max } = packs[pack].sizes;
  return { pack, ...checkWithin(order, min, max, PACK_LEVELS) };
}

function checkWithin(order: Order, smallestSide: number, largestSide: number, lastLevel?: number): Order {
  if (v.is(v.object({ level: v.nonOptional(v.unknown()) }), order))
    return validated(v.object({ level: wholeNumber(1, lastLevel) }), order, 'order');
  const side = v.message(
    wholeNumber(smallestSide, largestSide),
    `a side is a whole number from ${smallestSide} to ${largestSide}.`,
  );
  const difficulty = v.optional(v.picklist(DIFFICULTIES));
  return validated(v.object({ width: side, height: side, seed: text(1000), difficulty }), order, 'order');
}
