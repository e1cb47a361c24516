import { columnOf, rowOf } from '../../../logic/grid.ts';
import { boxCellOf } from '../../../logic/shape.ts';
import type { Topology } from '../../../logic/topology.ts';

/** A topology as the flat tables that a `Cover` reads at each mutation. */
export class CoverGraph {
  readonly cells: number[];
  /** Of each cell. */
  readonly sides: number;
  /** Where a closed side leads, so that no step needs a check. */
  readonly outside: number;
  /** By `sides * cell + side`. */
  readonly steps: Int16Array;
  /** 1 for both parts of a bridge, where no path may end. */
  readonly onBridge: Uint8Array;
  private readonly columns: Uint8Array;
  private readonly rows: Uint8Array;
  /** How many columns and rows lead round the board and back. Too many to matter if it does not wrap. */
  private readonly lapAcross: number;
  private readonly lapDown: number;

  constructor(readonly topology: Topology) {
    const { shape, size, tiling } = topology;
    this.cells = topology.cells;
    this.sides = tiling.headings.length;
    this.outside = size;
    this.steps = new Int16Array(this.sides * size);
    this.onBridge = new Uint8Array(size);
    this.columns = new Uint8Array(size);
    this.rows = new Uint8Array(size);
    this.lapAcross = shape.width * (shape.wrap ? 1 : 2);
    this.lapDown = shape.height * (shape.wrap ? 1 : 2);
    for (const cell of this.cells) {
      const boxCell = boxCellOf(shape, cell);
      this.columns[cell] = columnOf(shape, boxCell);
      this.rows[cell] = rowOf(shape, boxCell);
      this.onBridge[cell] = Number(topology.deckOf(boxCell) !== undefined);
      for (let side = 0; side < this.sides; side++) {
        const { direction } = tiling.headings[side];
        this.steps[this.sides * cell + side] = topology.isOpen(cell, direction)
          ? topology.next(cell, direction)
          : size;
      }
    }
  }

  /** In columns and rows, as if nothing were in the way. */
  distance(a: number, b: number): number {
    const across = Math.abs(this.columns[a] - this.columns[b]);
    const down = Math.abs(this.rows[a] - this.rows[b]);
    return Math.min(across, this.lapAcross - across) + Math.min(down, this.lapDown - down);
  }
}
