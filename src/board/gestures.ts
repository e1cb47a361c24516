import { distance, type Point } from '../core/maths.ts';
import type { Pointer } from '../element/presentation.ts';
import type { Pen } from './contract.ts';
import type { Zoom } from './zoom.ts';

// In CSS pixels.
const TAP_SLOP = 10;
const COMFORTABLE = 40;

/** Shares the pointers between the pen and the zoom: one draws or taps, and two pinch. */
export class Gestures {
  readonly #down = new Map<number, Pointer & { grip: Point }>();
  /** What the pointers are doing, until the last one lifts. `aiming` is a tap that will zoom in. */
  #doing: 'pen' | 'aiming' | 'moving' = 'pen';
  #start: Pointer | undefined;

  constructor(
    private readonly pen: Pen,
    private readonly zoom: Zoom,
  ) {}

  press(pointer: Pointer): void {
    const { pen, zoom } = this;
    if (this.#down.size === 0) {
      this.#start = pointer;
      this.#doing = pen.tapsOnly && pointer.touch && zoom.tooSmallToTap ? 'aiming' : 'pen';
      if (this.#doing === 'pen') pen.press(pointer);
    } else if (this.#isDrawing()) {
      // A palm or a stray finger must not spoil a stroke.
      return;
    } else this.#startMoving();
    this.#down.set(pointer.id, { ...pointer, grip: pointer });
  }

  drag(pointer: Pointer): void {
    const { pen, zoom } = this;
    const before = this.#down.get(pointer.id);
    if (!before) return;
    const other = [...this.#down.values()].find(({ id }) => id !== pointer.id);
    this.#down.set(pointer.id, { ...pointer, grip: before.grip });
    const pans = pen.tapsOnly && (zoom.zoom > 1 || this.#doing === 'aiming');
    if (pans && this.#hasStrayed(pointer)) this.#startMoving();
    if (this.#doing === 'pen') pen.drag(pointer);
    if (this.#doing !== 'moving') return;

    // Each pointer holds the point of the board that it landed on.
    const { grip, pixel } = before;
    if (other) {
      zoom.zoomBy(distance(pointer.pixel, other.pixel) / Math.max(1, distance(pixel, other.pixel)), grip);
    }
    zoom.panBy((pixel.x - pointer.pixel.x) / zoom.cellSize, (pixel.y - pointer.pixel.y) / zoom.cellSize);
    zoom.settle();
  }

  release(pointer: Pointer): void {
    if (!this.#down.delete(pointer.id)) return;
    if (this.#doing === 'pen') this.pen.release(pointer);
    if (this.#doing === 'aiming') this.zoom.zoomBy(COMFORTABLE / this.zoom.cellSize, pointer);
  }

  cancel(): void {
    this.#down.clear();
  }

  #isDrawing(): boolean {
    const [first] = this.#down.values();
    return this.#doing === 'pen' && !this.pen.tapsOnly && distance(first, this.#start!) > 1;
  }

  #hasStrayed({ pixel }: Pointer): boolean {
    return distance(pixel, this.#start!.pixel) > TAP_SLOP;
  }

  #startMoving(): void {
    if (this.#doing === 'pen') this.pen.cancel();
    this.#doing = 'moving';
  }
}
