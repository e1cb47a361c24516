// A checker and a brute force for boards of every shape. They work from the definitions, and share no code with `Topology`.
import assert from 'node:assert/strict';
import type { Puzzle, Solution } from '../../../src/games/number-link/puzzle/types.ts';
import type { Shape } from '../../../src/logic/shape.ts';

/** A step into `cell`. It takes up `place`: the cell, or for one of a bridge's two ways its complement. */
export interface Step {
  cell: number;
  place: number;
  heading: number;
}

/** The steps that a path may take after this one. */
export function stepsAfter(shape: Shape, { cell: from, heading: arrival }: Step): Step[] {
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

export const startAt = (cell: number): Step => ({ cell, place: cell, heading: -1 });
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
