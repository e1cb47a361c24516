import { clamp, mix } from '../../../core/maths.ts';
import { centreOf } from '../../../logic/shape.ts';
import type { Batch } from '../../../render/batch.ts';
import { mixColour } from '../../../render/colour.ts';
import { easeInOut } from '../../../render/easing.ts';
import { drawHand } from '../../../render/hand.ts';
import type { PathGrid } from '../path-grid.ts';
import { type DrawnTip, drawPath, FLAT } from './paths.ts';

const LOOP_SECONDS = 2.8;
/** It stops during the fourth loop, so that an untouched board stops drawing with the hand in sight. */
const LAST_SECOND = 3.75 * LOOP_SECONDS;

/** Acts out a drag on first play. */
export class DragTutorial {
  /** Part of the solution, so that a player who copies it is not misled. Empty until that is known. */
  route: number[] = [];
  #clock = 0;
  #drawnTip: DrawnTip | undefined;
  #opacity = 0;

  constructor(private readonly grid: PathGrid) {}

  /** Draws the line, faded towards `ground`. Returns true while it moves. If `still`, it shows its end. */
  drawLine(batch: Batch, colour: number, ground: number, delta: number, still: boolean): boolean {
    const { route } = this;
    this.#clock = Math.min(LAST_SECOND, this.#clock + (still ? 0 : delta));
    const phase = ((still ? LAST_SECOND : this.#clock) / LOOP_SECONDS) % 1;
    const along = easeInOut(clamp(phase * 2 - 0.4, 0, 1)) * (route.length - 1);
    const from = centreOf(this.grid, route[Math.floor(along)]);
    const to = centreOf(this.grid, route[Math.ceil(along)]);
    const cells = route.slice(0, Math.round(along) + 1);
    this.#drawnTip = {
      x: mix(from.x, to.x, along % 1),
      y: mix(from.y, to.y, along % 1),
      cell: cells.at(-1)!,
    };
    this.#opacity = easeInOut(Math.min(1, phase * 8, (1 - phase) * 8));
    const colours = cells.map(() => mixColour(ground, colour, 0.55 * this.#opacity));
    if (cells.length > 1) drawPath(batch, this.grid, cells, colours, FLAT, this.#drawnTip);
    return !still && this.#clock < LAST_SECOND;
  }

  drawHand(batch: Batch): void {
    if (this.#drawnTip) drawHand(batch, this.#drawnTip.x + 0.12, this.#drawnTip.y + 0.24, this.#opacity);
  }
}
