import { clamp, mix } from '../../../core/maths.ts';
import type { Batch } from '../../../render/batch.ts';
import { mixColour } from '../../../render/colour.ts';
import { easeInOut } from '../../../render/easing.ts';
import { drawHand } from '../../../render/hand.ts';
import type { Course } from '../course.ts';
import { centreOf } from '../finger.ts';
import { drawPath, type Nib } from './paths.ts';
import { FLAT } from './ribbon.ts';

const LOOP_SECONDS = 2.8;
/** It stops part way through a fourth showing, so that a board left alone settles with the hand in sight. */
const LAST_SECOND = 3.75 * LOOP_SECONDS;

/** Acts out a drag on first play. */
export class Lesson {
  /** Part of the solution, so that a player who copies it is not misled. Empty until that is known. */
  route: number[] = [];
  readonly #course: Course;
  #clock = 0;
  #nib: Nib | undefined;
  #presence = 0;

  constructor(course: Course) {
    this.#course = course;
  }

  /** Draws the line, faded towards `ground`. Returns true while it moves. A `still` lesson shows its end. */
  drawLine(batch: Batch, colour: number, ground: number, delta: number, still: boolean): boolean {
    const { route } = this;
    this.#clock = Math.min(LAST_SECOND, this.#clock + (still ? 0 : delta));
    const phase = ((still ? LAST_SECOND : this.#clock) / LOOP_SECONDS) % 1;
    const along = easeInOut(clamp(phase * 2 - 0.4, 0, 1)) * (route.length - 1);
    const from = centreOf(this.#course, route[Math.floor(along)]);
    const to = centreOf(this.#course, route[Math.ceil(along)]);
    const cells = route.slice(0, Math.round(along) + 1);
    this.#nib = { x: mix(from.x, to.x, along % 1), y: mix(from.y, to.y, along % 1), cell: cells.at(-1)! };
    this.#presence = easeInOut(Math.min(1, phase * 8, (1 - phase) * 8));
    const colours = cells.map(() => mixColour(ground, colour, 0.55 * this.#presence));
    if (cells.length > 1) drawPath(batch, this.#course, cells, colours, FLAT, this.#nib);
    return !still && this.#clock < LAST_SECOND;
  }

  drawHand(batch: Batch): void {
    if (this.#nib) drawHand(batch, this.#nib.x + 0.12, this.#nib.y + 0.24, this.#presence);
  }
}
