import { distance, type Point } from '../../core/maths.ts';
import type { Pointer } from '../../element/presentation.ts';
import type { InputHandler } from '../types.ts';
import type { Zoom } from '../view/zoom.ts';

// In CSS pixels.
const TAP_SLOP = 10;
const TAPPABLE_CELL_SIZE = 40;

/** Shares the pointers between the game's input handler and the zoom: one draws or taps, and two pinch. */
export class Gestures {
  readonly #down = new Map<number, Pointer & { grip: Point }>();
  /** What the pointers are doing, until the last one lifts. A `zoomTap` zooms in when it ends. */
  #gesture: 'input' | 'zoomTap' | 'panning' = 'input';
  #start: Pointer | undefined;

  constructor(
    private readonly input: InputHandler,
    private readonly zoom: Zoom,
  ) {}

  press(pointer: Pointer): void {
    const { input, zoom } = this;
    if (this.#down.size === 0) {
      this.#start = pointer;
      this.#gesture = input.tapsOnly && pointer.touch && zoom.tooSmallToTap ? 'zoomTap' : 'input';
      if (this.#gesture === 'input') input.press(pointer);
    } else if (this.#isDrawing()) {
      // A palm or a stray finger must not spoil a stroke.
      return;
    } else this.#startPanning();
    this.#down.set(pointer.id, { ...pointer, grip: pointer });
  }

  drag(pointer: Pointer): void {
    const { input, zoom } = this;
    const before = this.#down.get(pointer.id);
    if (!before) return;
    const other = [...this.#down.values()].find(({ id }) => id !== pointer.id);
    this.#down.set(pointer.id, { ...pointer, grip: before.grip });
    const pans = input.tapsOnly && (zoom.zoom > 1 || this.#gesture === 'zoomTap');
    if (pans && this.#exceedsTapSlop(pointer)) this.#startPanning();
    if (this.#gesture === 'input') input.drag(pointer);
    if (this.#gesture !== 'panning') return;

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
    if (this.#gesture === 'input') this.input.release(pointer);
    if (this.#gesture === 'zoomTap') this.zoom.zoomBy(TAPPABLE_CELL_SIZE / this.zoom.cellSize, pointer);
  }

  cancel(): void {
    this.#down.clear();
  }

  #isDrawing(): boolean {
    const [first] = this.#down.values();
    return this.#gesture === 'input' && !this.input.tapsOnly && distance(first, this.#start!) > 1;
  }

  #exceedsTapSlop({ pixel }: Pointer): boolean {
    return distance(pixel, this.#start!.pixel) > TAP_SLOP;
  }

  #startPanning(): void {
    if (this.#gesture === 'input') this.input.cancel();
    this.#gesture = 'panning';
  }
}
