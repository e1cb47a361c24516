import { distance, type Point } from '../../core/maths.ts';
import type { Pointer } from '../../element/presentation.ts';
import type { InputHandler } from '../types.ts';
import type { Zoom } from '../view/zoom.ts';

// In CSS pixels.
const TAP_SLOP = 10;
const TAPPABLE_CELL_SIZE = 40;
/** In cells. Two quick taps that lie farther apart are meant for different cells. */
const SAME_SPOT = 0.6;

/** Shares the pointers between the game's input handler and the zoom: one draws or taps, and two pinch. */
export class Gestures {
  readonly #down = new Map<number, Pointer & { grip: Point }>();
  /**
   * What the pointers are doing, until the last one lifts. A `zoomTap` zooms in when it ends.
   * A `secondTap` is the second of a double tap, which does nothing unless it becomes a drag.
   */
  #gesture: 'input' | 'zoomTap' | 'secondTap' | 'panning' = 'input';
  #start: Pointer | undefined;
  /** The last point that the input handler was given. */
  #point: Point | undefined;
  /** The gesture before this one, if it was a tap. */
  #lastTap: { point: Point; movedView: boolean } | undefined;

  constructor(
    /** Another may take its place between gestures. */
    public input: InputHandler,
    private readonly zoom: Zoom,
  ) {}

  press(pointer: Pointer): void {
    const { input, zoom } = this;
    if (this.#down.size === 0) {
      this.#start = pointer;
      if (this.#isSecondTap(pointer)) this.#gesture = 'secondTap';
      else if (input.tapsOnly && pointer.touch && zoom.tooSmallToTap) this.#gesture = 'zoomTap';
      else this.#startInput();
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
    if (!this.#isTap(pointer)) {
      if (input.tapsOnly && (zoom.zoom > 1 || this.#gesture !== 'input')) this.#startPanning();
      else if (this.#gesture === 'secondTap') this.#startInput();
    }
    // On a zoomed board a drag ends at the field's edge, and goes on when the pointer comes back.
    if (this.#gesture === 'input' && (pointer.inField || before.inField || zoom.zoom === 1))
      input.drag((this.#point = zoom.nearestInView(pointer)));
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
    const { input, zoom } = this;
    if (!this.#down.delete(pointer.id) || this.#gesture === 'secondTap') return;
    const { view } = zoom;
    if (this.#gesture === 'input') input.release(pointer.inField ? pointer : this.#point!);
    if (this.#gesture === 'zoomTap' && !input.tapNear?.(pointer))
      zoom.zoomBy(TAPPABLE_CELL_SIZE / zoom.cellSize, pointer);
    const wasTap = this.#gesture !== 'panning' && this.#isTap(pointer);
    this.#lastTap = wasTap ? { point: this.#start!, movedView: !zoom.isAt(view) } : undefined;
  }

  cancel(): void {
    this.#down.clear();
  }

  /** If the first tap moved the view, the second would land on something that the player has not yet seen. */
  #isSecondTap(pointer: Pointer): boolean {
    if (!pointer.repeat || !this.#lastTap) return false;
    const { point, movedView } = this.#lastTap;
    return movedView || distance(point, pointer) < SAME_SPOT || !!this.input.isSameTarget?.(point, pointer);
  }

  #isDrawing(): boolean {
    const [first] = this.#down.values();
    return this.#gesture === 'input' && !this.input.tapsOnly && distance(first, this.#start!) > 1;
  }

  #isTap({ pixel }: Pointer): boolean {
    return distance(pixel, this.#start!.pixel) <= TAP_SLOP;
  }

  #startInput(): void {
    this.#gesture = 'input';
    this.input.press((this.#point = this.#start!));
  }

  #startPanning(): void {
    if (this.#gesture === 'input') this.input.cancel();
    this.#gesture = 'panning';
  }
}
