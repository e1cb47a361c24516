// Boards of every shape, and a brute force for them. It works from the definitions, and shares no code with `Topology`.
import assert from 'node:assert/strict';
import { below, pick, type Random, shuffle } from '../../../src/core/random.ts';
import type { Puzzle, Solution } from '../../../src/games/number-link/puzzle/types.ts';
import type { Shape } from '../../../src/logic/shape.ts';

/** A step into `cell`. It takes up `place`: the cell, or for one of a bridge's two ways its complement. */
interface Step {
  cell: number;
  place: number;
  heading: number;
}

/** The steps that a path may take after this one. */
function stepsAfter(shape: Shape, { cell: from, heading: arrival }: Step): Step[] {
  const { width, height, wrap, grid, holes = [], walls = [], bridges = [] } = shape;
  const [column, row] = [from % width, Math.floor(from / width)];
  const slant = column % 2 === 0 ? 1 : -1;
  const moves = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
    ...(grid
      ? [
          [1, slant],
          [-1, slant],
        ]
      : []),
  ];
  return moves.flatMap(([across, down], heading) => {
    const [x, y] = [column + across, row + down];
    if (!wrap && (x < 0 || y < 0 || x >= width || y >= height)) return [];
    const cell = ((y + height) % height) * width + ((x + width) % width);
    const isWalled = walls.some((wall) => wall.includes(from) && wall.includes(cell));
    if (holes.includes(cell) || isWalled || (bridges.includes(from) && heading !== arrival)) return [];
    return [{ cell, heading, place: bridges.includes(cell) && down ? ~cell : cell }];
  });
}

const startAt = (cell: number): Step => ({ cell, place: cell, heading: -1 });
const areaOf = ({ width, height, holes = [], bridges = [] }: Shape): number =>
  width * height - holes.length + bridges.length;

export function checkSolution(puzzle: Puzzle, solution: Solution): void {
  assert.deepEqual(
    solution.map((path) => [path[0], path.at(-1)]),
    puzzle.pairs,
  );
  const places = solution.flatMap(([first, ...rest]) => {
    let step = startAt(first);
    return [
      first,
      ...rest.map((cell) => {
        const next = stepsAfter(puzzle, step).find((option) => option.cell === cell);
        assert.ok(next, `no step leads from ${step.cell} to ${cell}`);
        return (step = next).place;
      }),
    ];
  });
  assert.equal(new Set(places).size, places.length);
  if (puzzle.fill) assert.equal(places.length, areaOf(puzzle));
}

/** Up to `most` solutions, by trying every path of every pair. */
export function bruteForce(puzzle: Puzzle, most = 2): Solution[] {
  const { pairs, fill } = puzzle;
  const used = new Set(pairs.flat());
  const paths = pairs.map(([first]) => [first]);
  const found: Solution[] = [];
  const onward: Step[][] = [];
  const begin = (pair: number): void => {
    if (pair < pairs.length) walk(pair, startAt(pairs[pair][0]));
    else if (!fill || used.size === areaOf(puzzle)) found.push(structuredClone(paths));
  };
  const walk = (pair: number, last: Step): void => {
    for (const step of (onward[7 * last.cell + last.heading + 1] ??= stepsAfter(puzzle, last))) {
      if (found.length >= most) return;
      paths[pair].push(step.cell);
      if (step.cell === pairs[pair][1]) begin(pair + 1);
      else if (!used.has(step.place)) {
        used.add(step.place);
        walk(pair, step);
        used.delete(step.place);
      }
      paths[pair].pop();
    }
  };
  begin(0);
  return found;
}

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
