import type { ReactiveController } from 'lit';
import { focusBoard, type GameHost, partOf } from '../host.ts';
import type { Controls, Pointer } from '../presentation.ts';
import type { RunController } from '../run-controller.ts';
import type { CanvasController } from './canvas.ts';
import type { OverlayController } from './overlay.ts';

/** Hands pointer and key events to a game's controls while it is in play. Otherwise they start, retry or go back. */
export class InputController implements ReactiveController {
  readonly #pressed = new Set<number>();
  /** The pointer that came down while a retry was on offer. A finger held since before the end does not retry. */
  #retryPointer: number | undefined;

  constructor(
    private readonly host: GameHost,
    private readonly runs: RunController,
    private readonly controls: Controls,
    private readonly canvas: CanvasController,
    private readonly overlay: OverlayController,
  ) {
    runs.events.on('show', () => this.#cancel());
    runs.events.on('status', (status) => runs.current && status !== 'playing' && this.#cancel());
    host.addController(this);
  }

  hostUpdated(): void {
    const { host, controls } = this;
    host.removeController(this);
    const frame = partOf(host, '.frame');
    const surface = partOf(host, '.surface');
    const claim = (event: Event): void => {
      if (this.#playing && event.cancelable) event.preventDefault();
    };
    surface.addEventListener('pointerdown', (event) => this.#down(event, surface));
    surface.addEventListener('pointermove', (event) => this.#move(event));
    surface.addEventListener('pointerup', (event) => this.#up(event));
    surface.addEventListener('pointercancel', () => this.#cancel());
    if (controls.wheel) surface.addEventListener('wheel', (event) => this.#wheel(event), { passive: false });
    // With `touch-action` alone a swipe still flings, and the next tap is spent on stopping that.
    surface.addEventListener('touchmove', claim, { passive: false });
    surface.addEventListener('click', () => this.#startIf(this.runs.status === 'idle'));
    surface.addEventListener('contextmenu', claim);
    frame.addEventListener('keydown', (event) => this.#keyDown(event));
    frame.addEventListener('keyup', (event) => this.#playing && controls.keyUp?.(event));
    frame.addEventListener('focusout', ({ relatedTarget }) => {
      if (!frame.contains(relatedTarget as Node | null)) this.#cancel();
    });
  }

  get #playing(): boolean {
    return this.runs.state === 'playing';
  }

  get #offersRetry(): boolean {
    return this.overlay.dialogs?.offersRetry ?? false;
  }

  #cancel(): void {
    this.#pressed.clear();
    this.controls.cancel();
  }

  #down(event: PointerEvent, surface: HTMLElement): void {
    this.#retryPointer = event.button === 0 && this.#offersRetry ? event.pointerId : undefined;
    if (!this.#playing) return;
    if (event.button !== 0) return this.#cancel();
    this.#pressed.add(event.pointerId);
    focusBoard(this.host);
    // Capture throws for a pointer that a script made up.
    if (event.isTrusted) surface.setPointerCapture(event.pointerId);
    this.controls.press(this.#pointer(event));
  }

  #move(event: PointerEvent): void {
    if (!this.#playing) return;
    // A second mouse button comes as a move, not as a press.
    if (event.button === 2) this.#cancel();
    else if (this.#pressed.has(event.pointerId)) this.controls.drag(this.#pointer(event));
    else if (event.pointerType === 'mouse') this.controls.hover?.(this.#pointer(event));
  }

  #up(event: PointerEvent): void {
    if (this.#pressed.delete(event.pointerId)) this.controls.release(this.#pointer(event));
    else if (event.pointerId === this.#retryPointer) this.#startIf(this.#offersRetry);
  }

  #startIf(condition: boolean): boolean {
    if (condition) this.host.start();
    return condition;
  }

  /** Closes the open dialog, or else pauses. Returns false if there is nothing to do. */
  #back(): boolean {
    const { dialogs } = this.overlay;
    if (this.runs.status === 'idle' && !dialogs?.isOpen) return false;
    if (!dialogs?.back()) this.runs.pause();
    return true;
  }

  #wheel(event: WheelEvent): void {
    if (!this.#playing) return;
    event.preventDefault();
    // Read first: Firefox then answers in pixels rather than lines.
    const { deltaY } = event;
    this.controls.wheel?.(this.#pointer(event), deltaY);
  }

  #keyDown(event: KeyboardEvent): void {
    const { controls } = this;
    const target = event.target as Element;
    const activates = event.key === 'Enter' || event.key === ' ';
    if (activates && target.closest('button, a')) return;
    const inPlay = this.#playing && !target.closest('[role=dialog]');
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (inPlay && (isShortcut ? controls.shortcut?.(event) : controls.keyDown(event))) event.preventDefault();
    if (event.defaultPrevented || isShortcut || event.repeat) return;

    const goesBack = event.key === 'Escape' || (event.code === 'KeyP' && !target.matches('textarea'));
    const starts =
      activates && target === event.currentTarget && (this.runs.status === 'idle' || this.#offersRetry);
    if (goesBack ? this.#back() : this.#startIf(starts)) event.preventDefault();
  }

  #pointer(event: MouseEvent & Partial<PointerEvent>): Pointer {
    const { offsetX: x, offsetY: y, pointerId: id = 0, pointerType = 'mouse' } = event;
    return { ...this.canvas.toWorld(event), pixel: { x, y }, id, touch: pointerType !== 'mouse' };
  }
}
