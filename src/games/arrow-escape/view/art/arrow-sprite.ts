import { columnOf, type Grid, rowOf } from '../../../../logic/grid.ts';
import type { Batch } from '../../../../render/batch.ts';
import { ACROSS, DOWN, headingBetween, laneOf } from '../../puzzle/lanes.ts';
import type { Arrow } from '../../puzzle/types.ts';

/** An arrow on its track: its own cells, and then straight on. Places on it count cells from the tail. */
export class ArrowSprite {
  /** From 0 to 1: how much it stands out. */
  swell = 0;
  /** The place of the head before the arrow moves. */
  readonly last: number;
  /** The last place that is on the board. */
  readonly lastOnBoard: number;
  /** The way into each cell. The tail's is its way out. */
  readonly #headings: number[];

  constructor(
    private readonly grid: Grid,
    private readonly cells: Arrow,
    readonly hue: number,
    /** From 0 in its own cells to 1 off screen. */
    public away: number,
  ) {
    this.last = cells.length - 1;
    this.lastOnBoard = this.last + laneOf(grid, cells).length;
    this.#headings = cells.map((_, place) =>
      headingBetween(grid, cells[(place || 1) - 1], cells[place || 1]),
    );
  }

  x(place: number): number {
    const own = Math.min(place, this.last);
    return columnOf(this.grid, this.cells[own]) + 0.5 + (place - own) * ACROSS[this.#headings[own]];
  }

  y(place: number): number {
    const own = Math.min(place, this.last);
    return rowOf(this.grid, this.cells[own]) + 0.5 + (place - own) * DOWN[this.#headings[own]];
  }

  /** `tail` and `head` are places, and need not be whole. */
  draw(batch: Batch, finish: number, tail: number, head: number, colour: number, alpha: number): void {
    for (let place = Math.floor(tail); place <= Math.ceil(head); place++) {
      const heading = this.#headings[Math.min(place, this.last)];
      const onward = this.#headings[Math.min(place + 1, this.last)];
      const turn = ((onward - heading + 5) % 4) - 1;
      batch
        .sprite(finish, this.x(place), this.y(place), 0.5, 0.5)
        .rotate((heading * Math.PI) / 2)
        .params(tail - place, head - place, 2 * turn + this.swell * 0.9)
        .tint(colour, alpha);
    }
  }
}
