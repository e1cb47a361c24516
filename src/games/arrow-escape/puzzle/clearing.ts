import type { Marks } from '../../../logic/marks.ts';
import type { Solved } from '../../../logic/puzzle.ts';
import { headOf, NONE, ownersOf } from './lanes.ts';
import { Sightlines } from './sightlines.ts';
import type { Puzzle, Solution } from './types.ts';

/** An arrow with nothing in its way. */
export interface FreeArrow {
  arrow: number;
  /** The cells between its head and the edge. */
  reach: number;
  /** The longest chain of arrows, itself included, that had to leave one after another. */
  layer: number;
}

/** A board being emptied, which always knows its free arrows. */
export class Clearing {
  /** In the order in which they came free. */
  readonly freeArrows = new Set<FreeArrow>();
  readonly #owners: Int16Array;
  readonly #lines: Sightlines;

  constructor(
    private readonly puzzle: Puzzle,
    marks: Marks = [],
  ) {
    this.#owners = ownersOf(puzzle);
    const occupied = new Uint8Array(this.#owners.length);
    for (const arrow of puzzle.arrows) for (const cell of arrow) occupied[cell] = 1;
    this.#lines = new Sightlines(puzzle, occupied);
    puzzle.arrows.forEach((arrow, index) => {
      if (marks[index]) for (const cell of arrow) this.#lines.empty(cell, 1);
    });
    for (let line = 0; line < this.#lines.count; line++) this.#watch(line);
  }

  take(free: FreeArrow): void {
    this.freeArrows.delete(free);
    // From the head back, so that no line comes upon the head of the arrow that is leaving.
    const arrow = this.puzzle.arrows[free.arrow];
    for (let at = arrow.length - 1; at >= 0; at--) this.#lines.empty(arrow[at], free.layer, this.#watch);
  }

  readonly #watch = (line: number): void => {
    const { first, second, reach, layer } = this.#lines;
    if (first[line] === NONE) return;
    const index = this.#owners[first[line]];
    const arrow = this.puzzle.arrows[index];
    if (headOf(arrow) === first[line] && arrow[arrow.length - 2] === second[line])
      this.freeArrows.add({ arrow: index, reach: reach[line], layer: layer[line] + 1 });
  };
}

/** Taking an arrow away never blocks another, so any free one will do, and there is nothing to search. */
export function solve(puzzle: Puzzle): Solved<Solution> {
  const clearing = new Clearing(puzzle);
  const order: Solution = [];
  // Iterating a set also visits what is added to it on the way.
  for (const free of clearing.freeArrows) {
    order.push(free.arrow);
    clearing.take(free);
  }
  return order.length === puzzle.arrows.length
    ? { count: 1, solution: order }
    : { count: 0, solution: undefined };
}
