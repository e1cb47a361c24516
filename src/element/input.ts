import type { Point } from '../core/maths.ts';
import type { Controls, Pointer } from './presentation.ts';

export interface InputHost {
  playing(): boolean;
  toWorld(event: MouseEvent): Point;
  /** A tap, a click or Enter on a game that is not in play. Returns true if it started. */
  wake(): boolean;
  /** The run is over, and a fresh tap or key would play again. */
  retries(): boolean;
  start(): void;
  /** Escape or P. Returns true if it did anything. */
  back(): boolean;
}

/** Hands pointer and key events to a game's controls, and only while it is in play. */
export class Input {
  readonly #pressed = new Set<number>();
  /** The pointer that came down while a retry was on offer. A finger held through the end is not fresh. */
  #fresh: number | undefined;

  constructor(
    private readonly frame: HTMLElement,
    private readonly surface: HTMLElement,
    private readonly controls: Controls,
    private readonly host: InputHost,
  ) {
    const claim = (event: Event): void => {
      if (host.playing() && event.cancelable) event.preventDefault();
    };
    surface.addEventListener('pointerdown', (event) => this.#down(event));
    surface.addEventListener('pointermove', (event) => this.#move(event));
    surface.addEventListener('pointerup', (event) => this.#up(event));
    surface.addEventListener('pointercancel', () => this.cancel());
    if (controls.wheel) surface.addEventListener('wheel', (event) => this.#wheel(event), { passive: false });
    // `touch-action` alone leaves a swipe its fling, and the next tap is spent on stopping that.
    surface.addEventListener('touchmove', claim, { passive: false });
    surface.addEventListener('click', () => host.wake());
    surface.addEventListener('contextmenu', claim);
    frame.addEventListener('keydown', (event) => this.#keyDown(event));
    frame.addEventListener('keyup', (event) => {
      if (host.playing()) controls.keyUp?.(event);
    });
    frame.addEventListener('focusout', ({ relatedTarget }) => {
      if (!frame.contains(relatedTarget as Node | null)) this.cancel();
    });
  }

  cancel(): void {
    this.#pressed.clear();
    this.controls.cancel();
  }

  #down(event: PointerEvent): void {
    this.#fresh = event.button === 0 && this.host.retries() ? event.pointerId : undefined;
    if (!this.host.playing()) return;
    if (event.button !== 0) return this.cancel();
    this.#pressed.add(event.pointerId);
    this.frame.focus({ preventScroll: true });
    // Capture throws for a pointer that a script made up.
    if (event.isTrusted) this.surface.setPointerCapture(event.pointerId);
    this.controls.press(this.#pointer(event));
  }

  #move(event: PointerEvent): void {
    if (!this.host.playing()) return;
    // A second mouse button comes as a move, not as a press.
    if (event.button === 2) this.cancel();
    else if (this.#pressed.has(event.pointerId)) this.controls.drag(this.#pointer(event));
    else if (event.pointerType === 'mouse') this.controls.hover?.(this.#pointer(event));
  }

  #up(event: PointerEvent): void {
    if (this.#pressed.delete(event.pointerId)) this.controls.release(this.#pointer(event));
    else if (event.pointerId === this.#fresh) this.#retry();
  }

  #retry(): boolean {
    const offered = this.host.retries();
    if (offered) this.host.start();
    return offered;
  }

  #wheel(event: WheelEvent): void {
    if (!this.host.playing()) return;
    event.preventDefault();
    // Read first: Firefox then answers in pixels rather than lines.
    const { deltaY } = event;
    this.controls.wheel?.(this.#pointer(event), deltaY);
  }

  #keyDown(event: KeyboardEvent): void {
    const { host, controls, frame } = this;
    const target = event.target as Element;
    const activates = event.key === 'Enter' || event.key === ' ';
    if (activates && target.closest('button, a')) return;
    const inPlay = host.playing() && !target.closest('[role=dialog]');
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (inPlay && (isShortcut ? controls.shortcut?.(event) : controls.keyDown(event))) event.preventDefault();
    if (event.defaultPrevented || isShortcut || event.repeat) return;

    const goesBack = event.key === 'Escape' || (event.code === 'KeyP' && !target.matches('textarea'));
    if (goesBack ? host.back() : activates && target === frame && (host.wake() || this.#retry()))
      event.preventDefault();
  }

  #pointer(event: MouseEvent & Partial<PointerEvent>): Pointer {
    const { offsetX: x, offsetY: y, pointerId: id = 0, pointerType = 'mouse' } = event;
    return { ...this.host.toWorld(event), pixel: { x, y }, id, touch: pointerType !== 'mouse' };
  }
}
