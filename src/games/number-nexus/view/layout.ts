import type { Point } from '../../../core/maths.ts';
import { AREA } from '../rules/state.ts';

const LANDSCAPE = { width: AREA.height, height: AREA.width };

/** Where the play area lies on screen. A wide field swaps its axes, so that bubbles stay large. */
export class Layout {
  size = AREA;

  fit(aspect: number): typeof AREA {
    this.size = aspect > 1 ? LANDSCAPE : AREA;
    return this.size;
  }

  x(point: Point): number {
    return this.size === LANDSCAPE ? point.y : point.x;
  }

  y(point: Point): number {
    return this.size === LANDSCAPE ? point.x : point.y;
  }

  /** From the area to the screen or back: a swap is its own inverse. */
  orient(point: Point): Point {
    return { x: this.x(point), y: this.y(point) };
  }
}
