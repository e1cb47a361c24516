import { columnOf, type Grid, rowOf } from '../../../logic/grid.ts';
import { NONE } from './lanes.ts';

/**
 * What can be seen of a board from outside, looking in along each row and column from both ends.
 * An arrow is free exactly when its head is the first thing on a sightline and points outwards along it.
 * Sightlines only ever lengthen, so emptying a whole board takes time in proportion to its cells.
 */
export class Sightlines {
  /** Lines are numbered by the heading that leaves along them, then by row or column. */
  readonly count: number;
  /** The first occupied cell on each line, or `NONE`. */
  readonly first: Int16Array;
  /** The cell after that one, occupied or not, or `NONE`. */
  readonly second: Int16Array;
  /** The empty cells before the first. */
  readonly reach: Int16Array;
  /** The latest layer in which any of them was emptied; 0 if they always were empty. */
  readonly layer: Int16Array;
  readonly #emptiedIn: Int16Array;

  /** It clears the cells of `occupied` as they go. */
  constructor(
    private readonly grid: Grid,
    private readonly occupied: Uint8Array,
  ) {
    const { width, height } = grid;
    this.#emptiedIn = new Int16Array(occupied.length);
    this.count = 2 * (width + height);
    this.first = new Int16Array(this.count);
    this.second = new Int16Array(this.count);
    this.reach = new Int16Array(this.count);
    this.layer = new Int16Array(this.count);
    for (let row = 0; row < height; row++) {
      this.#extend(row * width + width - 1, 0);
      this.#extend(row * width, 2);
    }
    for (let column = 0; column < width; column++) {
      this.#extend((height - 1) * width + column, 1);
      this.#extend(column, 3);
    }
  }

  /** The line by which something on `cell` would leave. */
  through(cell: number, heading: number): number {
    const grid = this.grid;
    const place = heading & 1 ? grid.height + columnOf(grid, cell) : rowOf(grid, cell);
    return (heading >> 1) * (grid.width + grid.height) + place;
  }

  /** Tells `onOpen` of each line that now sees further. */
  empty(cell: number, layer: number, onOpen?: (line: number) => void): void {
    this.occupied[cell] = 0;
    this.#emptiedIn[cell] = layer;
    for (let heading = 0; heading < 4; heading++) {
      const line = this.through(cell, heading);
      if (this.first[line] !== cell) continue;
      this.#extend(cell, heading);
      onOpen?.(line);
    }
  }

  #extend(cell: number, heading: number): void {
    const { width, height } = this.grid;
    const line = this.through(cell, heading);
    const length = heading & 1 ? height : width;
    const inward = (heading & 1 ? width : 1) * (heading & 2 ? 1 : -1);
    let reach = this.reach[line];
    for (; reach < length && !this.occupied[cell]; reach++, cell += inward)
      this.layer[line] = Math.max(this.layer[line], this.#emptiedIn[cell]);
    this.reach[line] = reach;
    this.first[line] = reach < length ? cell : NONE;
    this.second[line] = reach + 1 < length ? cell + inward : NONE;
  }
}
