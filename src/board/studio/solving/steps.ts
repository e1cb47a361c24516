import type { Lines } from './methods.ts';

/** The steps of `lines` that `other` does not take. */
export function stepsOnlyIn(lines: Lines, other: Lines): [number, number][] {
  const stepsOf = (paths: Lines): [number, number][] =>
    paths.flatMap((path) => path.slice(1).map((cell, at): [number, number] => [path[at], cell]));
  const keyOf = ([a, b]: number[]): string => (a < b ? `${a} ${b}` : `${b} ${a}`);
  const taken = new Set(stepsOf(other).map(keyOf));
  return stepsOf(lines).filter((step) => !taken.has(keyOf(step)));
}
