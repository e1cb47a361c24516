import { clamp, distance, type Point } from '../../core/maths.ts';
import type { Grid } from '../../logic/grid.ts';
import type { PanZoom } from '../../render/camera.ts';
import { approach } from '../../render/easing.ts';

/** The closest zoom shows about this many cells across. */
const FEWEST_CELLS = 5;
/** How far past the board's edge a zoomed view may look, in cells. */
const OVERSHOOT = 0.5;
/** In CSS pixels. */
const SMALLEST_FOR_A_FINGER = 24;

/** How quickly the lens catches up, per second, and how near is near enough, in cells. */
const GLIDE_RATE = 16;
const ARRIVED = 0.01;

export type ZoomView = Pick<PanZoom, 'x' | 'y' | 'zoom'>;

/** The centre and zoom that the player has chosen, kept on the board, and a lens that eases towards them. */
export class Zoom {
  readonly lens: PanZoom = { x: 0, y: 0, zoom: 1, scale: 1 };
  x = 0;
  y = 0;
  zoom = 1;
  #grid: Grid = { width: 1, height: 1 };

  /** CSS pixels. */
  get cellSize(): number {
    return this.lens.scale * this.zoom;
  }

  /** Cells are too small for a finger, and a closer zoom exists. */
  get tooSmallToTap(): boolean {
    return this.cellSize < SMALLEST_FOR_A_FINGER && this.zoom < this.#closest;
  }

  /** The point nearest to `point` that the field now shows. */
  nearestInView({ x, y }: Point): Point {
    const { lens } = this;
    const confine = (value: number, centre: number, side = Infinity): number => {
      const reach = side / 2 / lens.scale / lens.zoom;
      return clamp(value, centre - reach, centre + reach);
    };
    return { x: confine(x, lens.x, lens.field?.width), y: confine(y, lens.y, lens.field?.height) };
  }

  /** The chosen centre and zoom, to compare or go back to later. */
  get view(): ZoomView {
    return { x: this.x, y: this.y, zoom: this.zoom };
  }

  isAt({ x, y, zoom }: ZoomView): boolean {
    return x === this.x && y === this.y && zoom === this.zoom;
  }

  get #closest(): number {
    return Math.max(1, this.#grid.width / FEWEST_CELLS, this.#grid.height / FEWEST_CELLS);
  }

  reset(grid: Grid): void {
    this.#grid = grid;
    this.showAll();
    this.settle();
  }

  showAll(): void {
    this.zoomBy(0);
  }

  /** Skips the easing, so that a dragged board keeps up with the pointer. */
  settle(): void {
    const { x, y, zoom } = this;
    Object.assign(this.lens, { x, y, zoom });
  }

  /** Returns true if the lens has moved. */
  glide(seconds: number): boolean {
    const { lens, x, y, zoom } = this;
    const gap = distance(lens, this) + Math.abs(lens.zoom - zoom);
    lens.x = approach(lens.x, x, GLIDE_RATE, seconds);
    lens.y = approach(lens.y, y, GLIDE_RATE, seconds);
    // Easing the width of the view, not its inverse, keeps the anchor still all the way.
    lens.zoom = 1 / approach(1 / lens.zoom, 1 / zoom, GLIDE_RATE, seconds);
    if (gap < ARRIVED) this.settle();
    return gap > 0;
  }

  /** `anchor` stays where it is on screen. */
  zoomBy(factor: number, anchor: Point = this): void {
    const zoom = clamp(this.zoom * factor, 1, this.#closest);
    const pull = 1 - this.zoom / zoom;
    this.zoom = zoom;
    this.panBy((anchor.x - this.x) * pull, (anchor.y - this.y) * pull);
  }

  /** In cells. */
  panBy(across: number, down: number): void {
    this.x = this.#confine(this.x + across, this.#grid.width);
    this.y = this.#confine(this.y + down, this.#grid.height);
  }

  /** Pans no further than it must to have a cell's centre well in view. */
  reveal({ x, y }: Point): void {
    const beyond = (offset: number, side: number): number => {
      const reach = Math.max(0, side / 2 / this.zoom - 1);
      return offset - clamp(offset, -reach, reach);
    };
    this.panBy(beyond(x - this.x, this.#grid.width), beyond(y - this.y, this.#grid.height));
  }

  #confine(centre: number, side: number): number {
    const slack = (side / 2 + OVERSHOOT) * (1 - 1 / this.zoom);
    return clamp(centre, side / 2 - slack, side / 2 + slack);
  }
}
