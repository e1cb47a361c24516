import * as v from 'valibot';

export type Schema<T> = v.GenericSchema<unknown, T>;

export const between = (min: number, max: number): Schema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

export const wholeNumber = (min = 0, max = Number.MAX_SAFE_INTEGER): Schema<number> =>
  v.pipe(between(min, max), v.integer());

/** The same test as `wholeNumber`, for checks that run too often to allocate. */
export const isWholeNumber = (value: unknown, max = Number.MAX_SAFE_INTEGER): boolean =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) <= max;

export const text = (longest: number): Schema<string> => v.pipe(v.string(), v.maxLength(longest));

export const list = <T>(item: Schema<T>, longest: number): Schema<T[]> =>
  v.pipe(v.array(item), v.maxLength(longest));
