import { laneOf, NONE, ownersOf } from '../lanes.ts';
import type { Puzzle } from '../types.ts';

/** A set of arrows, with one bit for each. */
export type ArrowSet = bigint;

/** Which arrows stand in the way of which. It does not depend on gates or keys. */
export class Blocking {
  /** Each arrow as a set of one. */
  readonly bits: ArrowSet[];
  readonly all: ArrowSet;
  readonly lanes: number[][];
  /** The arrows on each arrow's lane. */
  readonly blockers: ArrowSet[];
  /** Those, the arrows on their lanes, and so on. */
  readonly ahead: ArrowSet[];
  /** Each arrow comes after its blockers. Arrows in or behind a ring of blockers are left out. */
  readonly order: number[] = [];

  constructor(puzzle: Puzzle) {
    const owners = ownersOf(puzzle);
    this.bits = puzzle.arrows.map((_, arrow) => 1n << BigInt(arrow));
    this.all = (1n << BigInt(puzzle.arrows.length)) - 1n;
    this.lanes = puzzle.arrows.map((arrow) => laneOf(puzzle, arrow));
    const onLanes = this.lanes.map((lane) =>
      [...new Set(lane.map((cell) => owners[cell]))].filter((owner) => owner !== NONE),
    );
    this.blockers = onLanes.map((arrows) => this.setOf(arrows));
    this.ahead = [...this.blockers];

    const waiting = onLanes.map(({ length }) => length);
    const behind = onLanes.map((): number[] => []);
    onLanes.forEach((blockers, arrow) => {
      for (const blocker of blockers) behind[blocker].push(arrow);
      if (blockers.length === 0) this.order.push(arrow);
    });
    // Iterating an array also visits what is added to it on the way.
    for (const blocker of this.order)
      for (const arrow of behind[blocker]) {
        this.ahead[arrow] |= this.ahead[blocker];
        if (--waiting[arrow] === 0) this.order.push(arrow);
      }
  }

  setOf(arrows: number[]): ArrowSet {
    return arrows.reduce((set, arrow) => set | this.bits[arrow], 0n);
  }

  listOf(set: ArrowSet): number[] {
    return [...this.bits.keys()].filter((arrow) => set & this.bits[arrow]);
  }
}
