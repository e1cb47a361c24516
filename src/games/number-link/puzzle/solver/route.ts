import { below, type Random } from '../../../../core/random.ts';
import { boxCellOf } from '../../../../logic/shape.ts';
import type { Topology } from '../../../../logic/topology.ts';
import type { Puzzle, Solution } from '../types.ts';
import type { Budget } from './listing.ts';

/** What the random methods work with. */
export interface Routing {
  puzzle: Puzzle;
  topology: Topology;
  /** By cell: those that a path can step to. */
  neighbours: number[][];
  /** By cell: its neighbours along the lines that must be kept. */
  tied: number[][];
  random: Random;
  budget: Budget;
}

/** What it costs to enter a cell: a base, for each other path in it, and for each time that two paths wanted it. */
const COST = { base: 8, shared: 24, contested: 3 };

/**
 * Looks for a join by negotiated congestion routing. Each pair in turn takes its cheapest route, and cells that several want
 * grow dearer until all but one give way. It is quick where there is room, and proves nothing if it fails.
 */
export function route({ puzzle, neighbours, tied, random, budget }: Routing): Solution | undefined {
  const cells = neighbours.length;
  const isEnd = new Uint8Array(cells);
  for (const cell of puzzle.pairs.flat()) isEnd[cell] = 1;
  const ties = Uint8Array.from(tied, ({ length }) => length);
  const users = new Int32Array(cells);
  const entryCosts = users.map(() => COST.base + below(random, COST.base / 2));
  const costs = new Float64Array(cells);
  const before = new Int16Array(cells);
  const queue: number[] = [];
  const onwardFrom = (cell: number): number | undefined => tied[cell].find((next) => next !== before[cell]);

  function cheapest(start: number, goal: number): number[] | undefined {
    costs.fill(Infinity)[start] = 0;
    before[start] = -1;
    queue[0] = start;
    let queued = 1;
    for (let read = 0; read < queued; read++) {
      const cell = queue[read];
      const onward = ties[cell] ? onwardFrom(cell) : undefined;
      const ways = onward === undefined ? neighbours[cell] : [onward];
      for (const next of ways) {
        const cost = costs[cell] + entryCosts[next] + COST.shared * users[next];
        if (cost >= costs[next] || cost >= costs[goal] || (next !== goal && isEnd[next])) continue;
        if (onward === undefined && ties[next] > (next === goal ? 0 : 1)) continue;
        costs[next] = cost;
        before[next] = cell;
        if (next !== goal) queue[queued++] = next;
      }
    }
    budget.steps -= queued;
    if (costs[goal] === Infinity) return undefined;
    const path = [];
    for (let cell = goal; cell >= 0; cell = before[cell]) path.push(cell);
    return path.reverse();
  }

  const paths: Solution = puzzle.pairs.map(() => []);
  while (budget.steps > 0) {
    for (const [pair, [start, goal]] of puzzle.pairs.entries()) {
      for (const cell of paths[pair]) users[cell]--;
      const path = cheapest(start, goal);
      if (!path) return undefined;
      for (const cell of (paths[pair] = path)) if (users[cell]++) entryCosts[cell] += COST.contested;
    }
    if (users.every((count) => count < 2))
      return paths.map((path) => path.map((cell) => boxCellOf(puzzle, cell)));
  }
  return undefined;
}
