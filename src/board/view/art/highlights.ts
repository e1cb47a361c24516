import { centreOf } from '../../../logic/shape.ts';
import type { Hint } from '../../../logic/marks.ts';
import type { Batch } from '../../../render/batch.ts';
import { easeIn } from '../../../render/easing.ts';
import type { FrameState } from '../../../render/view.ts';
import type { Board } from '../../types.ts';
import { cellShape, TILE } from './cell-shape.ts';
import { inkOn, type Palette } from './palette.ts';

const ARRIVAL_SECONDS = 0.5;

const isMistake = ({ rule }: Hint): boolean => rule === 'mistake';
const colourOf = (hint: Hint, palette: Palette): number => (isMistake(hint) ? palette.danger : palette.hint);

/** The hint's cells and the keyboard's cursor. Rings are sized in pixels, so they show on the smallest cells. */
export class Highlights {
  #hint: Hint | undefined;
  /** From 0 to 1. */
  #arrival = 1;

  constructor(private readonly board: Board) {}

  /** Returns true while a hint is arriving. */
  advance({ reducedMotion, delta }: FrameState): boolean {
    // An argument has a picture of its own.
    const hint = this.board.hint?.argument ? undefined : this.board.hint;
    if (hint !== this.#hint) this.#arrival = 0;
    this.#hint = hint;
    this.#arrival = reducedMotion || !hint ? 1 : Math.min(1, this.#arrival + delta / ARRIVAL_SECONDS);
    return this.#arrival < 1;
  }

  /** Tints every cell that the hint rests on. */
  drawUnder(batch: Batch, palette: Palette): void {
    const hint = this.#hint;
    if (!hint) return;
    const colour = colourOf(hint, palette);
    for (const cell of [...hint.cells, hint.focus]) {
      this.#shape(batch, cell, TILE).tint(colour, 0.25 * this.#arrival);
      this.#shape(batch, cell, TILE).outline(0.035).tint(colour, this.#arrival);
    }
  }

  /** A ring that closes on the hint's cell, with a badge for a mistake, and the cursor inside it. */
  drawOver(batch: Batch, palette: Palette, pixel: number): void {
    const { cursor, state } = this.board;
    const hint = this.#hint;
    // An edge in the cells' colour lets a ring show on any path.
    const ring = (cell: number, side: number, colour: number): void => {
      this.#shape(batch, cell, side + 3 * pixel)
        .outline(6.5 * pixel)
        .tint(palette.cell);
      this.#shape(batch, cell, side)
        .outline(3.5 * pixel)
        .tint(colour);
    };
    if (cursor !== undefined) ring(cursor, Math.max(TILE, 16 * pixel), palette.ink);
    if (!hint) return;
    const colour = colourOf(hint, palette);
    const side = 1 + (10 + 120 * easeIn(1 - this.#arrival)) * pixel;
    ring(hint.focus, side, colour);
    if (!isMistake(hint)) return;
    const centre = centreOf(state.puzzle, hint.focus);
    const [x, y] = [centre.x + side / 2, centre.y - side / 2];
    batch.circle(x, y, 11 * pixel).tint(colour);
    batch.label('!', x, y, 17 * pixel).tint(inkOn(colour));
  }

  #shape(batch: Batch, cell: number, side: number): Batch {
    return cellShape(batch, this.board.state.puzzle, cell, side);
  }
}
