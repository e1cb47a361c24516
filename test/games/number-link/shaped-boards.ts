import { below, pick, type Random, shuffle } from '../../../src/core/random.ts';
import type { Puzzle } from '../../../src/games/number-link/puzzle/types.ts';
import type { Shape } from '../../../src/logic/shape.ts';
import { startAt, type Step, stepsAfter } from './brute-force.ts';

export type Feature = 'holes' | 'walls' | 'bridges' | 'wrap' | 'hex';

export const KINDS: Feature[][] = [
  ['holes'],
  ['walls'],
  ['bridges'],
  ['wrap'],
  ['hex'],
  ['hex', 'holes', 'walls'],
  ['bridges', 'wrap', 'holes', 'walls'],
];

/** Its pairs are the ends of random walks, so it has a join, which is often full. One in five has them shuffled. */
export function shapedBoard(features: Feature[], width: number, height: number, random: Random): Puzzle {
  const cells = shuffle(random, [...Array(width * height).keys()]);
  const some = (feature: Feature): number[] =>
    cells.splice(0, features.includes(feature) ? 1 + below(random, 2) : 0);
  const shape: Shape = {
    width,
    height,
    wrap: features.includes('wrap'),
    ...(features.includes('hex') && { grid: 'hex' }),
  };
  const walls = [...some('walls'), ...some('walls')].map((cell): [number, number] => [
    cell,
    pick(random, stepsAfter(shape, startAt(cell))).cell,
  ]);
  cells.push(...walls.map(([cell]) => cell));
  Object.assign(shape, { walls, holes: some('holes'), bridges: some('bridges') });
  const used = new Set<number>();
  const free = (step: Step): Step[] => stepsAfter(shape, step).filter(({ place }) => !used.has(place));
  const longest = 3 + below(random, pick(random, [2, width * height]));
  const ends: number[] = [];
  for (const first of cells) {
    if (used.has(first)) continue;
    const path = [startAt(first)];
    for (used.add(first); path.length < longest;) {
      // The step with the fewest ways on strands the fewest cells.
      const [next] = shuffle(random, free(path.at(-1)!)).sort((a, b) => free(a).length - free(b).length);
      if (!next) break;
      path.push(next);
      used.add(next.place);
    }
    while (shape.bridges!.includes(path.at(-1)!.cell)) used.delete(path.pop()!.place);
    if (path.length > 1) ends.push(first, path.at(-1)!.cell);
  }
  const order = below(random, 5) ? ends : shuffle(random, ends);
  const pairs = Array.from({ length: order.length / 2 }, (_, pair): [number, number] => [
    order[2 * pair],
    order[2 * pair + 1],
  ]);
  return { ...shape, pairs, fill: below(random, 2) === 0 };
}
