import * as v from 'valibot';
import { type Schema, text, wholeNumber } from '../core/schemas.ts';
import { DIFFICULTIES, type Order, PuzzleError } from './puzzle.ts';

/** Returns `value` as the schema reads it, or throws a `PuzzleError` that names the faulty field. */
export function checked<T>(schema: Schema<T>, value: unknown, noun: 'puzzle' | 'order'): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  throw new PuzzleError(`Malformed ${noun}${field ? ` at ${field}` : ''}: ${issue.message}`);
}

/** Refuses a malformed order, or one for a side that the game's generator cannot make. */
export function checkOrder(order: Order, smallestSide: number, largestSide: number): Order {
  if (v.is(v.object({ level: v.nonOptional(v.unknown()) }), order))
    return checked(v.object({ level: wholeNumber(1) }), order, 'order');
  const side = v.message(
    wholeNumber(smallestSide, largestSide),
    `a side is a whole number from ${smallestSide} to ${largestSide}.`,
  );
  return checked(
    v.object({
      width: side,
      height: side,
      seed: text(1000),
      difficulty: v.optional(v.picklist(DIFFICULTIES)),
    }),
    order,
    'order',
  );
}
