import { cellCount, columnOf, type Grid, rowOf } from '../grid.ts';

/** A way is a direction out of a cell. Each is one bit, so that a set of ways is one number. */
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 4;
export const UP = 8;

export const opposite = (ways: number): number => ((ways << 2) | (ways >> 2)) & 15;
export const firstWay = (ways: number): number => ways & -ways;
export const countWays = (ways: number): number =>
  (ways & 1) + ((ways >> 1) & 1) + ((ways >> 2) & 1) + (ways >> 3);

export interface EdgeBoardOptions extends Grid {
  /** The number in each cell, or 0. */
  numbers: number[];
  /** The cells at which a path ends. */
  ends: number[];
  walls?: [number, number][];
  /** Whether every cell must be used. */
  fill: boolean;
}

/** What is known of a path puzzle so far. A fragment is a run of lines; its tips are its two end cells. */
export class EdgeBoard implements Grid {
  readonly width: number;
  readonly height: number;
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
  /** How many more lines each cell takes. */
  readonly need: Int16Array;
  /** Of a tip: its fragment's other tip. */
  readonly mate: Int16Array;
  /** Of a tip: the nearest number along its fragment, or 0. */
  readonly label: Int16Array;
  /** An id that is equal for cells that are known to lie on one path, and negative if that path has a number. */
  readonly path: Int16Array;

  private readonly offsets = new Int8Array(16);

  constructor({ width, height, numbers, ends, walls = [], fill }: EdgeBoardOptions) {
    this.width = width;
    this.height = height;
    this.fill = fill;
    const size = (this.size = cellCount(this));
    this.numbers = new Int16Array(numbers);

    this.state = new Int16Array(6 * size);
    const part = (index: number): Int16Array => this.state.subarray(index * size, (index + 1) * size);
    this.open = part(0);
    this.lines = part(1);
    this.need = part(2).fill(2);
    this.mate = part(3);
    this.label = part(4);
    this.label.set(numbers);
    this.path = part(5);

    for (let ways = 0; ways < 16; ways++) {
      const along = (way: number): number => (ways & way ? 1 : 0) - (ways & opposite(way) ? 1 : 0);
      this.offsets[ways] = along(RIGHT) + along(DOWN) * width;
    }
    for (let cell = 0; cell < size; cell++) {
      const column = columnOf(this, cell);
      const row = rowOf(this, cell);
      this.open[cell] =
        (column < width - 1 ? RIGHT : 0) |
        (row < height - 1 ? DOWN : 0) |
        (column ? LEFT : 0) |
        (row ? UP : 0);
      this.mate[cell] = cell;
      this.path[cell] = numbers[cell] ? -numbers[cell] : cell;
    }
    for (const cell of ends) this.need[cell] = 1;
    for (const [a, b] of walls) this.cross(a, this.wayBetween(a, b));
    this.sides = new Uint8Array(this.open);
  }

  /** The neighbour that lies one way, or the diagonal one that lies between two. */
  next(cell: number, ways: number): number {
    return cell + this.offsets[ways];
  }

  wayBetween(from: number, to: number): number {
    if (Math.abs(to - from) === this.width) return to > from ? DOWN : UP;
    return to > from ? RIGHT : LEFT;
  }

  /** Whether a path has still to enter or leave this cell. */
  isWaiting(cell: number): boolean {
    return this.need[cell] === 1 || (this.fill && this.need[cell] === 2);
  }

  /** On a chequerboard each line joins a light cell to a dark one, so to fill the board both need as many. */
  coloursBalance(): boolean {
    const isDark = (cell: number): boolean => (columnOf(this, cell) + rowOf(this, cell)) % 2 === 1;
    return this.need.reduce((sum, need, cell) => sum + (isDark(cell) ? need : -need), 0) === 0;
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
