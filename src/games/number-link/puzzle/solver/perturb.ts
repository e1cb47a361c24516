import { below, fraction, pick } from '../../../../core/random.ts';
import { boxCellOf } from '../../../../logic/shape.ts';
import type { Solution } from '../types.ts';
import type { Routing } from './route.ts';

const FREE = -1;
const END = -2;
/** How often a path near an empty cell gives up a bulge. That lets stranded cells travel until they meet. */
const SHRINK_CHANCE = 0.25;
/** For each cell. A join that has not filled the board by then probably cannot. */
const MOVES = 1000;

/**
 * Makes another join from this one by random small moves: a step bulges into one or two empty cells, a corner
 * flips over one, or a bulge goes. If the board must be filled, it goes on until it is, or gives up.
 */
export function perturb(
  { puzzle, topology, neighbours, tied, random, budget }: Routing,
  join: Solution,
): Solution {
  /** By cell: the next cell along its path, `END` or `FREE`. */
  const after = new Int16Array(topology.size).fill(FREE);
  for (const path of join) {
    let cell = path[0];
    for (const next of path.slice(1))
      cell = after[cell] = topology.next(cell, topology.directionBetween(cell, next));
    after[cell] = END;
  }
  const isLoose = (cell: number): boolean =>
    cell >= 0 && after[cell] >= 0 && !tied[cell].includes(after[cell]);
  const touch = (a: number, b: number): boolean => neighbours[a].includes(b);
  const empty = topology.cells.filter((cell) => after[cell] === FREE && neighbours[cell].length > 0);

  /** Leads the path that leaves `from` through the empty cell at this index. */
  function takeIn(index: number, from: number): boolean {
    const cell = empty[index];
    const to = after[from];
    const second = touch(cell, to)
      ? cell
      : neighbours[cell].find((next) => after[next] === FREE && touch(next, to));
    if (second !== undefined) {
      after[cell] = second;
      after[second] = to;
    } else if (isLoose(to) && touch(cell, after[to])) {
      after[cell] = after[to];
      after[to] = FREE;
      empty[index] = to;
    } else return false;
    after[from] = cell;
    return true;
  }

  function dropBulge(from: number): void {
    const bulge: number[] = [];
    for (let cell = after[from]; bulge.length < 2 && isLoose(cell); cell = after[cell]) {
      bulge.push(cell);
      if (!touch(from, after[cell])) continue;
      after[from] = after[cell];
      for (const dropped of bulge) after[dropped] = FREE;
      empty.push(...bulge);
      return;
    }
  }

  for (let moves = (puzzle.fill ? MOVES : 4) * topology.size; moves > 0 && empty.length > 0; moves--) {
    budget.steps--;
    const index = below(random, empty.length);
    let near = pick(random, neighbours[empty[index]]);
    if (after[empty[index]] !== FREE) {
      empty[index] = empty[empty.length - 1];
      empty.pop();
    } else if (!(isLoose(near) && takeIn(index, near)) && fraction(random) < SHRINK_CHANCE) {
      for (let steps = below(random, 3); steps > 0; steps--) near = pick(random, neighbours[near]);
      if (isLoose(near)) dropBulge(near);
    }
  }
  return join.map(([first]) => {
    const path = [];
    for (let cell = first; cell !== END; cell = after[cell]) path.push(boxCellOf(puzzle, cell));
    return path;
  });
}
