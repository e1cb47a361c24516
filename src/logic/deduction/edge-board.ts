import { DIRECTION_COUNT } from '../tiling.ts';
import type { Topology } from '../topology.ts';

// A way is a direction as one bit, so that a set of ways is one number.

const ALL_WAYS = (1 << DIRECTION_COUNT) - 1;
const WAY_COUNTS = Uint8Array.from(
  { length: ALL_WAYS + 1 },
  (_, ways) => ways.toString(2).split('1').length - 1,
);

export const opposite = (ways: number): number => ((ways << 3) | (ways >> 3)) & ALL_WAYS;
export const firstWay = (ways: number): number => ways & -ways;
export const countWays = (ways: number): number => WAY_COUNTS[ways];
export const splitWays = (ways: number): number[] =>
  ways ? [firstWay(ways), ...splitWays(ways & (ways - 1))] : [];
const directionOf = (way: number): number => 31 - Math.clz32(way);

export interface EdgeBoardOptions {
  topology: Topology;
  /** The number in each cell, or 0. */
  numbers: number[];
  /** The cells at which a path ends. */
  ends: number[];
  /** Whether every cell must be used. */
  fill: boolean;
}

/** What is known of a path puzzle so far. A fragment is a run of lines; its tips are its two end cells. */
export class EdgeBoard {
  readonly topology: Topology;
  readonly size: number;
  readonly fill: boolean;

  readonly numbers: Int16Array;
  /** The ways that lead to a neighbour, with no wall between. */
  readonly sides: Uint8Array;

  /** Everything below, in one array: one copy saves a position. */
  readonly state: Int16Array;
  /** The ways that are still undecided. */
  readonly open: Int16Array;
  /** The ways along which a line runs. */
  readonly lines: Int16Array;
  /** How many more lines each cell takes. A hole takes none. */
  readonly need: Int16Array;
  /** Of a tip: its fragment's other tip. */
  readonly mate: Int16Array;
  /** Of a tip: the nearest number along its fragment, or 0. */
  readonly label: Int16Array;
  /** An id that is equal for cells that are known to lie on one path, and negative if that path has a number. */
  readonly path: Int16Array;

  private readonly adjacent: Int16Array;

  constructor({ topology, numbers, ends, fill }: EdgeBoardOptions) {
    this.topology = topology;
    this.adjacent = topology.adjacent;
    this.sides = topology.ways;
    this.fill = fill;
    const size = (this.size = topology.size);
    this.numbers = new Int16Array(numbers);

    this.state = new Int16Array(6 * size);
    const part = (index: number): Int16Array => this.state.subarray(index * size, (index + 1) * size);
    this.open = part(0);
    this.open.set(this.sides);
    this.lines = part(1);
    this.need = part(2).fill(2);
    this.mate = part(3);
    this.label = part(4);
    this.label.set(numbers);
    this.path = part(5);

    for (let cell = 0; cell < size; cell++) {
      this.mate[cell] = cell;
      this.path[cell] = numbers[cell] ? -numbers[cell] : cell;
    }
    for (const cell of ends) this.need[cell] = 1;
    for (const cell of topology.holes) this.need[cell] = 0;
  }

  next(cell: number, way: number): number {
    return this.adjacent[DIRECTION_COUNT * cell + directionOf(way)];
  }

  wayBetween(from: number, to: number): number {
    return 1 << this.topology.directionBetween(from, to);
  }

  edgeAt(cell: number, way: number): number {
    return this.topology.edgeAt(cell, directionOf(way));
  }

  /** An edge as the arguments of `draw` and `cross`. */
  wayOfEdge(edge: number): [cell: number, way: number] {
    return [this.topology.cellsOfEdge(edge)[0], 1 << this.topology.directionOfEdge(edge)];
  }

  /** Whether a path has still to enter or leave this cell. */
  isWaiting(cell: number): boolean {
    return this.need[cell] === 1 || (this.fill && this.need[cell] === 2);
  }

  cross(cell: number, way: number): void {
    this.open[cell] &= ~way;
    this.open[this.next(cell, way)] &= ~opposite(way);
  }

  draw(cell: number, way: number): void {
    const { mate, label, path } = this;
    const next = this.next(cell, way);
    const [head, tail] = [mate[cell], mate[next]];
    const [headLabel, tailLabel] = [label[head] || label[next], label[tail] || label[cell]];
    if (path[cell] > path[next]) this.setPath(cell, path[next]);
    else if (path[next] > path[cell]) this.setPath(next, path[cell]);
    mate[head] = tail;
    mate[tail] = head;
    label[head] = headLabel;
    label[tail] = tailLabel;
    this.cross(cell, way);
    this.attach(cell, way);
    this.attach(next, opposite(way));
  }

  /** The cells of a fragment, from a tip to its mate, or from any of its cells along one line. */
  fragment(start: number, along = this.lines[start]): number[] {
    const cells = [start];
    for (let cell = start, way = along; way; way = this.lines[cell] & ~opposite(way)) {
      cells.push((cell = this.next(cell, way)));
    }
    return cells;
  }

  private setPath(tip: number, id: number): void {
    this.path[tip] = id;
    for (let cell = tip, way = this.lines[tip]; way; way = this.lines[cell] & ~opposite(way)) {
      this.path[(cell = this.next(cell, way))] = id;
    }
  }

  private attach(cell: number, way: number): void {
    this.lines[cell] |= way;
    if (--this.need[cell] === 0) while (this.open[cell]) this.cross(cell, firstWay(this.open[cell]));
  }
}
