import { clamp, distance, mix } from '../../../core/maths.ts';
import { centreOf, type Shape } from '../../../logic/shape.ts';
import type { Batch } from '../../../render/batch.ts';
import { mixColour } from '../../../render/colour.ts';
import { easeInOut } from '../../../render/easing.ts';
import { drawHand } from '../../../render/hand.ts';
import type { PathGrid } from '../path-grid.ts';
import { type DrawnPath, type DrawnTip, FLAT } from './paths.ts';

const LOOP_SECONDS = 2.8;
/** It stops during the fourth loop, so that an untouched board stops drawing with the hand in sight. */
const LAST_SECOND = 3.75 * LOOP_SECONDS;

/** How many cells of a path it takes to show a bridge or a warp, or 0 if it has neither. */
export const lengthToShow = (shape: Shape, cells: number[]): number =>
  cells.findIndex(
    (cell, index) =>
      index > 0 &&
      (shape.bridges?.includes(cell) ||
        distance(centreOf(shape, cell), centreOf(shape, cells[index - 1])) > 1.5),
  ) + 1;

/** The cells of the two lowest numbers: a pair, or the first two stops. Anyone can see that a path joins them. */
const firstNumbers = ({ numbers }: PathGrid): number[] =>
  [...numbers.keys()]
    .filter((cell) => numbers[cell])
    .toSorted((a, b) => numbers[a] - numbers[b])
    .slice(0, 2);

/** Acts out a drag on first play, and on a pack's first level. */
export class DragTutorial {
  /** Part of the solution, so that a player who copies it is not misled. Empty until that is known. */
  route: number[] = [];
  #clock = 0;
  #drawnTip: DrawnTip | undefined;
  #cells: number[] = [];
  #opacity = 0;

  /** With `hidesRoute` it needs no solution: the hand goes straight from one number to the next, and draws nothing. */
  constructor(
    private readonly grid: PathGrid,
    private readonly hidesRoute = false,
  ) {
    if (hidesRoute) this.route = firstNumbers(grid);
  }

  /** Returns true while it moves. If `still`, it shows its end. */
  advance(delta: number, still: boolean): boolean {
    this.#clock = Math.min(LAST_SECOND, this.#clock + (still ? 0 : delta));
    const phase = ((still ? LAST_SECOND : this.#clock) / LOOP_SECONDS) % 1;
    const share = easeInOut(clamp(phase * 2 - 0.4, 0, 1));
    if (this.hidesRoute) this.#glide(share);
    else this.#follow(share);
    this.#opacity = easeInOut(Math.min(1, phase * 8, (1 - phase) * 8));
    return !still && this.#clock < LAST_SECOND;
  }

  /** What the hand has drawn so far, if anything, faded towards `ground`. */
  line(colour: number, ground: number): DrawnPath[] {
    const cells = this.#cells;
    const colours = cells.map(() => mixColour(ground, colour, 0.55 * this.#opacity));
    return cells.length > 1 ? [{ cells, colours, finish: FLAT, tip: this.#drawnTip }] : [];
  }

  drawHand(batch: Batch): void {
    if (this.#drawnTip) drawHand(batch, this.#drawnTip.x + 0.12, this.#drawnTip.y + 0.24, this.#opacity);
  }

  #glide(share: number): void {
    const [from, to] = [this.route[0], this.route.at(-1)!].map((cell) => centreOf(this.grid, cell));
    this.#drawnTip = { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share), cell: this.route[0] };
  }

  #follow(share: number): void {
    const { route, grid } = this;
    const { topology } = grid;
    const along = share * (route.length - 1);
    const nearest = Math.round(along);
    const step = Math.min(Math.floor(along), route.length - 2);
    // From the nearest cell, so that at a warp the hand leaves by one gate and comes in at the other.
    const heading = topology.headingBetween(route[step], route[step + 1]);
    const { x, y } = centreOf(grid, route[nearest]);
    const reach = along - nearest;
    this.#cells = route
      .slice(0, nearest + 1)
      .map((cell, index) =>
        index ? topology.facing(cell, topology.directionBetween(route[index - 1], cell)) : cell,
      );
    this.#drawnTip = { x: x + heading.x * reach, y: y + heading.y * reach, cell: this.#cells[nearest] };
  }
}
