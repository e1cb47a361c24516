import { columnOf, rowOf } from '../../../../logic/grid.ts';
import type { Batch } from '../../../../render/batch.ts';
import { ACROSS, DOWN, headingAfter, headingBetween, laneOf } from '../../puzzle/lanes.ts';
import { piecesOf } from '../../puzzle/pieces.ts';
import type { Arrow, Puzzle } from '../../puzzle/types.ts';

/** An arrow on its track: its own cells, its lane, and then straight on. Places on it count cells from the tail. */
export class ArrowSprite {
  /** From 0 to 1: how much it stands out. */
  swell = 0;
  /** How far along its track it was last drawn, and how strongly. */
  travel = 0;
  alpha = 0;
  /** The place of the head before the arrow moves. */
  readonly last: number;
  /** The last place that is on the board. */
  readonly lastOnBoard: number;
  readonly #cells: number[];
  /** The way into each place, up to the first one off the board. The tail's is its way out. */
  readonly #headings: number[];

  constructor(
    private readonly puzzle: Puzzle,
    arrow: Arrow,
    readonly hue: number,
    /** From 0 in its own cells to 1 off screen. */
    public away: number,
  ) {
    const cells = (this.#cells = [...arrow, ...laneOf(puzzle, arrow)]);
    this.last = arrow.length - 1;
    const end = (this.lastOnBoard = cells.length - 1);
    this.#headings = cells.map((_, place) =>
      headingBetween(puzzle, cells[(place || 1) - 1], cells[place || 1]),
    );
    this.#headings.push(headingAfter(piecesOf(puzzle)[cells[end]], this.#headings[end]));
  }

  /** The place of a cell on its lane, or -1. */
  placeOf(cell: number): number {
    return this.#cells.indexOf(cell, this.last + 1);
  }

  x(place: number): number {
    const from = Math.min(Math.floor(place), this.lastOnBoard);
    return columnOf(this.puzzle, this.#cells[from]) + 0.5 + (place - from) * ACROSS[this.#headings[from + 1]];
  }

  y(place: number): number {
    const from = Math.min(Math.floor(place), this.lastOnBoard);
    return rowOf(this.puzzle, this.#cells[from]) + 0.5 + (place - from) * DOWN[this.#headings[from + 1]];
  }

  /** `tail` and `head` are places, and need not be whole. */
  draw(batch: Batch, finish: number, tail: number, head: number, colour: number, alpha: number): void {
    for (let place = Math.floor(tail); place <= Math.ceil(head); place++) {
      const heading = this.#headings[Math.min(place, this.lastOnBoard + 1)];
      const onward = this.#headings[Math.min(place, this.lastOnBoard) + 1];
      const turn = ((onward - heading + 5) % 4) - 1;
      batch
        .sprite(finish, this.x(place), this.y(place), 0.5, 0.5)
        .rotate((heading * Math.PI) / 2)
        .params(tail - place, head - place, 2 * turn + this.swell * 0.9)
        .tint(colour, alpha);
    }
  }
}
