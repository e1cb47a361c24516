// Damage for valid inputs: to their text, and to their structure.
import fc from 'fast-check';

const NUMBERS = [
  0,
  -1,
  1,
  2,
  3,
  0.5,
  51,
  72,
  320,
  1001,
  1e6,
  2 ** 31,
  4e9,
  1e12,
  2 ** 53,
  1e308,
  -1e308,
  5e-324,
];
const SIGNS = Array.from(' \t\n\r,;"\'.-_|#*<>^v+%=&?/\\{}[]:x×0aZé٣３…😀\0\ufeff\u200b\u2028\ud800');
const WORDS = [
  '',
  '__proto__',
  'constructor',
  'toString',
  'null',
  'NaN',
  '1e999',
  '%2',
  '\r\n',
  '```',
  'sep=;',
];

const place = fc.nat(1e6);
const token = fc.constantFrom(...SIGNS, ...WORDS, ...NUMBERS.map(String));
type Edit<T> = (input: T) => T;

const spliced = (change: (span: string, text: string) => string) =>
  fc.tuple(place, fc.nat(12)).map(([at, length]): Edit<string> => (text) => {
    const start = at % (text.length + 1);
    return (
      text.slice(0, start) + change(text.slice(start, start + length), text) + text.slice(start + length)
    );
  });

const matchReplaced = (pattern: RegExp, change: (others: string[]) => string) =>
  place.map((at): Edit<string> => (text) => {
    const matches = [...text.matchAll(pattern)];
    if (matches.length === 0) return text;
    const { 0: found, index } = matches[at % matches.length];
    return text.slice(0, index) + change(matches.map(([one]) => one)) + text.slice(index + found.length);
  });

const textEdit: fc.Arbitrary<Edit<string>> = fc.oneof(
  token.chain((word) => spliced(() => word)),
  token.chain((word) => spliced((span) => word + span)),
  fc.constantFrom(2, 3, 60, 3000).chain((times) => spliced((span) => span.repeat(times))),
  fc
    .oneof(fc.constantFrom(...NUMBERS), fc.nat(320))
    .chain((number) => matchReplaced(/\d+/g, () => `${number}`)),
  ...[/[^\s,]+/g, /[^\s,]+/g, /.+/g].map((pattern) =>
    place.chain((other) => matchReplaced(pattern, (all) => all[other % all.length])),
  ),
  fc.tuple(fc.constantFrom(' ', '\n', '.'), token).map(
    ([from, to]) =>
      (text: string) =>
        text.replaceAll(from, to),
  ),
  place.map((at) => (text: string) => text.slice(0, at % (text.length + 1))),
);

/** Stands for arrays that nest deeper than any stack, which only a text can carry from one program to another. */
const ABYSS = '<abyss>';
const withAbyss = (json: string): string =>
  json.replaceAll(`"${ABYSS}"`, '['.repeat(20_000) + ']'.repeat(20_000));

function slotsOf(holder: object): [holder: object, key: string][] {
  return Object.entries(holder).flatMap(([key, value]): [object, string][] => [
    [holder, key],
    // A few of a long list's items stand for it, so that the list does not get most of the mutations.
    ...(value instanceof Object ? slotsOf(Array.isArray(value) ? sampled(value) : value) : []),
  ]);
}

const sampled = (list: unknown[]): object =>
  new Proxy(list, { ownKeys: () => Reflect.ownKeys(list).filter((_, i) => i < 3 || i >= list.length - 2) });

const valueReplaced = (change: (value, other) => unknown) =>
  fc.tuple(place, place).map(([at, otherAt]): Edit<string> => (json) => {
    const root = { data: JSON.parse(json) };
    const slots = slotsOf(root);
    const [[holder, key], [otherHolder, otherKey]] = [at, otherAt].map((i) => slots[i % slots.length]);
    holder[key] = structuredClone(change(holder[key], otherHolder[otherKey]));
    return JSON.stringify(root.data) ?? 'null';
  });

const stranger = fc.constantFrom(
  undefined,
  null,
  true,
  [],
  {},
  [[]],
  ABYSS,
  'x'.repeat(300),
  { toString: 1, valueOf: 1 },
  ...WORDS,
);

/** A value of the same type, which gets past the schema far more often than one of another type. */
function varied(value: unknown, number: number): unknown {
  if (typeof value === 'number') return number;
  if (typeof value === 'boolean') return !value;
  if (!Array.isArray(value)) return value instanceof Object ? { ...value, novelty: ABYSS } : `${number}`;
  return [value.slice(1), [], value.toReversed(), [...value, ...value]][Math.abs(Math.trunc(number)) % 4];
}

const jsonEdit: fc.Arbitrary<Edit<string>> = fc.oneof(
  stranger.chain((value) => valueReplaced(() => value)),
  fc.constantFrom(...NUMBERS).chain((number) => valueReplaced((value) => varied(value, number))),
  fc.nat(400).chain((number) => valueReplaced((value) => varied(value, number))),
  fc
    .constantFrom(-1, 1)
    .chain((step) => valueReplaced((value) => varied(value, typeof value === 'number' ? value + step : 0))),
  valueReplaced((_, other) => other),
);

const edited = (samples: string[], edit: fc.Arbitrary<Edit<string>>): fc.Arbitrary<string> =>
  fc
    .tuple(fc.constantFrom(...samples), fc.noBias(fc.array(edit, { minLength: 1, maxLength: 3 })))
    .map(([sample, edits]) => edits.reduce((text, next) => next(text), sample));

export const damagedText = (...samples: string[]): fc.Arbitrary<string> => edited(samples, textEdit);

/** Always whole JSON. */
export const damagedData = (...samples: string[]): fc.Arbitrary<string> =>
  edited(samples, jsonEdit).map(withAbyss);

export const damagedJson = (...samples: string[]): fc.Arbitrary<string> =>
  fc.oneof({ arbitrary: damagedData(...samples), weight: 4 }, damagedText(...samples));
